#pragma once

#include "rules/move.h"
#include "tables/table_value.h"

namespace shashki {

/// What is proven of a position for the side to move, in theory: without the move counts that draw a game.
struct ResultBounds {
    TableResult atLeast = TableResult::Loss;
    TableResult atMost = TableResult::Win;
    /// Keeps `atLeast`. There is none where that is a loss, or where the game is over.
    std::optional<Move> move;

    bool isExact() const { return atLeast == atMost; }
    bool isEmpty() const { return atLeast == TableResult::Loss && atMost == TableResult::Win; }

    /// All that this and `other` prove of one position.
    ResultBounds narrowedBy(const ResultBounds& other) const;

    bool operator==(const ResultBounds&) const = default;
};

} // namespace shashki
