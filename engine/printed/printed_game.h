#pragma once

#include "printed/move_items.h"

namespace shashki {

/// Gives each item of a game as books print it its role: which are prose, and which of the moves in
/// that prose are only talked about. The move numbers decide, and where they repeat, the punctuation.
void findProse(std::vector<MoveItem>& items, Side firstMover);

} // namespace shashki
