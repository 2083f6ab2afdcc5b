#pragma once

// The rules once more, on an array of squares and with no thought for speed, to check the
// bitboards against. It shares no logic with engine/rules.

#include "rules/position.h"

#include <map>

namespace shashki::test {

/// Every legal route in full notation, with the position that it leads to.
std::map<std::string, Position> plainRoutes(const Position& position);

} // namespace shashki::test
