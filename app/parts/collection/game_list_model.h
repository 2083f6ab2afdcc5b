#pragma once

#include "collection/game_finder.h"
#include "collection/game_origin.h"

#include <QAbstractTableModel>

namespace shashki {

/// A listing as a table, with a column for each GameOrder.
class GameListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setListing(const GameFinder::SharedListing& listing);
    const GameFinder::Listing& listing() const { return *listing_; }
    /// That game is shown as the one on the board.
    void setOpenGame(GameOrigin origin) { open_ = std::move(origin); }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString cellText(const FoundGame& found, GameOrder column) const;

    GameFinder::SharedListing listing_ = std::make_shared<GameFinder::Listing>();
    GameOrigin open_;
};

} // namespace shashki
