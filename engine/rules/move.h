#pragma once

#include "rules/square_set.h"

#include <algorithm>
#include <cassert>

namespace shashki {

/// What a move does: its start, its end, what it takes, and whether it crowns a man. Two routes
/// that do the same are one Move; route.h has the squares in between.
class Move {
public:
    /// Leaves the move unset, so that a MoveList costs nothing to create. `Move{}` is no move.
    Move() = default;
    constexpr Move(Square from, Square to, SquareSet captured = {}, bool crowns = false)
        : bits_(static_cast<std::uint64_t>(bitOf(from)) | static_cast<std::uint64_t>(bitOf(to)) << 8 |
                static_cast<std::uint64_t>(crowns) << 16 | captured.bits() << 24) {}

    constexpr Square from() const { return static_cast<Square>(bits_ & 0xFF); }
    constexpr Square to() const { return static_cast<Square>(bits_ >> 8 & 0xFF); }
    constexpr SquareSet captured() const { return SquareSet(bits_ >> 24); }
    constexpr bool isCapture() const { return captured().any(); }
    constexpr bool crowns() const { return (bits_ >> 16 & 1) != 0; }

    constexpr bool operator==(const Move&) const = default;

private:
    std::uint64_t bits_;
};

/// The moves of one position, held without allocating.
class MoveList {
public:
    /// Ample: a hill-climb over composed positions found none with more than 68.
    static constexpr int capacity = 512;

    void push(Move move) {
        assert(size_ < capacity);
        moves_[size_++] = move;
    }

    void clear() { size_ = 0; }

    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool contains(Move move) const { return std::find(begin(), end(), move) != end(); }
    Move front() const { return moves_[0]; }
    Move operator[](int index) const { return moves_[index]; }
    Move& operator[](int index) { return moves_[index]; }
    const Move* begin() const { return moves_.data(); }
    const Move* end() const { return moves_.data() + size_; }

private:
    int size_ = 0;
    std::array<Move, capacity> moves_;
};

} // namespace shashki
