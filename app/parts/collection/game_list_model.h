#pragma once

#include "collection/game_finder.h"

#include <QAbstractTableModel>

namespace shashki {

/// A list of games as a table, with a column for each GameOrder.
class GameListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setGames(const GameFinder::SharedList& games);
    const GameList& games() const { return *games_; }
    /// That game is shown as the one on the board.
    void setOpenGame(GameLink link) { open_ = std::move(link); }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    GameFinder::SharedList games_ = std::make_shared<GameList>();
    GameLink open_;
};

} // namespace shashki
