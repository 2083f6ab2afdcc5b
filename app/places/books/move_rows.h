#pragma once

#include "books/engine_moves.h"
#include "lines/move_table.h"
#include "rules/move_text.h"

namespace shashki {

/// The books' moves in the explorer's position, in the order of BookExplorer::moves(), or else the engine's.
std::vector<MoveTable::Row> moveRows(const BookExplorer& explorer, const EngineMoves& engine,
                                     const Tables* tables, Notation notation);

} // namespace shashki
