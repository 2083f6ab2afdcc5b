#pragma once

// What the endgame tables say of a position.

#include <algorithm>
#include <cstdint>
#include <optional>

namespace shashki {

/// The arbiter needs the tables up to here, so they are built unasked.
inline constexpr int basicTablePieces = 4;
/// Up to here the tables hold the length of each win.
inline constexpr int maxDistancePieces = 5;
/// Up to here they have every material. Seven pieces have up to five a side, and eight four against four.
inline constexpr int wholeTablePieces = 6;
inline constexpr int maxTablePieces = 8;

/// Whether the tables can hold an ending in which the sides have so many pieces.
constexpr bool isTableEnding(int pieces, int theirPieces) {
    const int all = pieces + theirPieces;
    return all <= maxTablePieces && std::max(pieces, theirPieces) <= (all < maxTablePieces ? 5 : 4);
}

/// For the side to move, from worst to best.
enum class TableResult : std::uint8_t { Loss, Draw, Win };

constexpr TableResult reversed(TableResult result) {
    return static_cast<TableResult>(2 - static_cast<int>(result));
}

struct TableOutcome {
    TableResult inTheory = TableResult::Draw;
    /// Where fifteen moves of kings draw the game (7.2.5), now and after any later capture or move of a man.
    /// The count is taken to start at the position.
    TableResult inPlay = TableResult::Draw;

    constexpr bool operator==(const TableOutcome&) const = default;
};

/// In theory: the move counts that draw a game are left aside.
struct TableValue {
    TableResult result = TableResult::Draw;
    /// To the end of a won or lost game with best play, where the tables hold that.
    std::optional<int> plies;

    /// The worth of a move that leads to this value, as its player sees it and counting that move.
    constexpr TableValue oneMoveEarlier() const {
        return {reversed(result), plies ? std::optional(*plies + 1) : std::nullopt};
    }
    /// The other way round: from the worth of a move to that of the position after it.
    constexpr TableValue oneMoveLater() const {
        return {reversed(result), plies ? std::optional(*plies - 1) : std::nullopt};
    }

    constexpr bool operator==(const TableValue&) const = default;
};

} // namespace shashki
