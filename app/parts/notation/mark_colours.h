#pragma once

#include "game/notes.h"

#include <QColor>

namespace shashki {

/// Readable as text on the current palette. Mark::None has the colour of plain text.
QColor colourOf(Mark mark);

/// As it is drawn on a board.
QColor colourOf(Ink ink);

} // namespace shashki
