#pragma once

// What a screen reader finds on the board: a button for each dark square, named by what stands there.

#include "rules/square.h"

namespace shashki {

class BoardWidget;

/// May be called any number of times.
void installBoardAccessibility();

/// Tells a screen reader that the keyboard's cursor has moved to `square`.
void announceCursor(BoardWidget& board, Square square);

} // namespace shashki
