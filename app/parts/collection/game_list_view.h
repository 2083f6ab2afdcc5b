#pragma once

#include "collection/game_finder.h"

#include <QTableView>

namespace shashki {

class GameListModel;

/// Games in two lines each, so that they fit the column beside the board. A table, because unlike a
/// list view it does no work for rows that are out of sight.
class GameListView : public QTableView {
    Q_OBJECT

public:
    GameListView();

    /// The selected game stays selected if it is still listed.
    void setGames(const GameFinder::Games& games);
    /// The game with this text is shown as the one on the board.
    void setOpenGame(const std::string& text);
    std::vector<SharedGame> selectedGames() const;

signals:
    void gameChosen(const shashki::SharedGame& game);
    void deletionWanted();

protected:
    bool event(QEvent* event) override;

private:
    GameListModel* model_;
};

} // namespace shashki
