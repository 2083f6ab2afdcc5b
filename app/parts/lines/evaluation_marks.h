#pragma once

// An engine's evaluation as it is drawn on the board.

#include "board/board_scene.h"
#include "lines/live_analysis.h"

namespace shashki {

/// The first move of each line that is nearly as good as the best: the worse, the fainter.
std::vector<Arrow> arrowsOf(const Evaluation& evaluation, QColor colour);

/// Inside the tables, the squares that the piece on `from` can go to: green wins, yellow draws, red loses.
std::vector<MarkedSquare> verdictSquares(const Evaluation& evaluation, Square from);

} // namespace shashki
