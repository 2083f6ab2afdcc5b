#pragma once

#include "rules/position.h"

#include <QString>

namespace shashki {

/// The board drawn in letters, with `bottom`'s side nearest: w and b are men, W and B kings.
/// Without a final line end.
QString textBoard(const Position& position, Side bottom = Side::White);

} // namespace shashki
