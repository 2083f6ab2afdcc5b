#pragma once

// Which move to try first: the better the guess, the sooner a cut-off.

#include "rules/position.h"
#include "search/depth.h"

#include <vector>

namespace shashki {

/// How often each quiet move has proved best: anywhere, and among the same neighbouring pieces.
class History {
public:
    History() { clear(); }

    void clear() {
        anywhere_.fill(0);
        locally_.fill(0);
    }

    int worth(const Position& position, Move move) const {
        return anywhere_[plainIndex(position, move)] + locally_[localIndex(position, move)];
    }

    /// Positive for a move that caused a cut-off, negative for one that was tried before it.
    void learn(const Position& position, Move move, int bonus) {
        nudge(anywhere_[plainIndex(position, move)], bonus);
        nudge(locally_[localIndex(position, move)], bonus);
    }

    static int bonusFor(Depth depth) { return std::min(200 + 40 * depth.inQuarters(), 2000); }

private:
    static constexpr int limit = 8192;
    static constexpr int localBits = 15;

    static void nudge(std::int16_t& value, int bonus) {
        value = static_cast<std::int16_t>(value + bonus - value * (bonus < 0 ? -bonus : bonus) / limit);
    }

    static unsigned plainIndex(const Position& position, Move move) {
        const unsigned piece =
            static_cast<unsigned>(position.toMove()) * 2 + unsigned{position.kings().contains(move.from())};
        return (piece * squareBits + bitOf(move.from())) * squareBits + bitOf(move.to());
    }

    /// A hash of the move and of what stands one and two steps from where it lands.
    static unsigned localIndex(const Position& position, Move move) {
        constexpr int reach = 10;
        constexpr std::uint64_t neighbours = 0b1'0100'1100'0000'0110'0101 | 1U << 1 | 1U << 19;
        const std::uint64_t own = position.own().bits() << reach >> bitOf(move.to()) & neighbours;
        const std::uint64_t enemy = position.enemy().bits() << reach >> bitOf(move.to()) & neighbours;
        const std::uint64_t all = own << 42 | enemy << 21 | plainIndex(position, move);
        return static_cast<unsigned>(all * 0x9E3779B97F4A7C15 >> (64 - localBits));
    }

    std::array<std::int16_t, std::size_t{4} * squareBits * squareBits> anywhere_;
    std::array<std::int16_t, 1U << localBits> locally_;
};

/// Hands out the places of a list's moves, the likeliest first. A remembered best move comes before
/// the others are even rated.
class MoveOrder {
public:
    MoveOrder(const Position& position, const MoveList& moves, const History& history, int remembered)
        : position_(position), moves_(moves), history_(history),
          remembered_(remembered < moves.size() ? remembered : -1) {}

    /// To be called with 0, 1, 2 and so on, up to the number of moves.
    int pick(int turn) {
        if (turn == 0 && remembered_ >= 0) {
            rated_[0] = remembered_;
            return remembered_;
        }
        if (turn == (remembered_ >= 0 ? 1 : 0))
            rate(turn);
        int best = rated_[turn];
        for (int i = turn + 1; i < moves_.size(); ++i) {
            const int other = rated_[i];
            rated_[i] = std::min(other, best);
            best = std::max(other, best);
        }
        rated_[turn] = best;
        return picked(turn);
    }

    /// What pick(turn) gave.
    int picked(int turn) const { return rated_[turn] & (MoveList::capacity - 1); }

private:
    void rate(int slot) {
        for (int i = 0; i < moves_.size(); ++i) {
            if (i == remembered_)
                continue;
            const Move move = moves_[i];
            const int worth = move.isCapture() ? captureWorth(move) : history_.worth(position_, move);
            rated_[slot++] = worth * MoveList::capacity + i;
        }
    }

    int captureWorth(Move move) const {
        return move.captured().count() +
               2 * (int{(move.captured() & position_.kings()).any()} + int{move.crowns()});
    }

    const Position& position_;
    const MoveList& moves_;
    const History& history_;
    int remembered_;
    /// A move's worth above its place, so that one comparison orders both.
    std::array<int, MoveList::capacity> rated_;
};

} // namespace shashki
