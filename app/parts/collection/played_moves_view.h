#pragma once

#include "pdn/game_search.h"

#include <QTreeWidget>

namespace shashki {

/// What was played in a position: each move, how often, and how it scored for its player.
class PlayedMovesView : public QTreeWidget {
    Q_OBJECT

public:
    PlayedMovesView();

    void showMoves(const Position& position, const std::vector<PlayedMove>& moves, Notation notation);

    QSize sizeHint() const override;

signals:
    /// In the order given to showMoves().
    void rowChosen(int row);
};

} // namespace shashki
