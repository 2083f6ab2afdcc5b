#pragma once

#include "rules/position.h"

#include <QHashFunctions>

#include <unordered_map>

namespace shashki {

struct PiecesHash {
    std::size_t operator()(const Position& position) const {
        return qHashMulti(0, position.own().bits(), position.enemy().bits());
    }
};

/// Something for each position, by whatever order of moves that is reached.
template <typename Value>
using PositionMap = std::unordered_map<Position, Value, PiecesHash>;

} // namespace shashki
