#pragma once

#include "rules/variant.h"
#include "tables/table_value.h"

#include <compare>

namespace shashki {

/// A result with its length, in seven bits and ordered from worst to best: losses in 0, 2, 4...
/// plies, the draw, and wins in ...5, 3, 1. Where lengths are not kept, every loss is worst() and
/// every win is best(). Where having no move wins, that counts as a win in one more ply, so that wins
/// are odd in every variant.
class PackedResult {
public:
    static constexpr int maxPlies = 126;

    constexpr PackedResult() = default;
    explicit constexpr PackedResult(std::uint8_t code) : code_(code) {}

    static constexpr PackedResult worst() { return PackedResult(0); }
    static constexpr PackedResult draw() { return PackedResult(drawCode); }
    static constexpr PackedResult best() { return PackedResult(bestCode); }

    static constexpr PackedResult ofNoMove(Variant variant) {
        return variantRules[variant].noMoveWins ? best() : worst();
    }

    /// `moves` is plies / 2, rounded down; the result gives the parity.
    static constexpr PackedResult of(TableResult result, int moves) {
        if (result == TableResult::Draw)
            return draw();
        return PackedResult(
            static_cast<std::uint8_t>(result == TableResult::Loss ? moves : bestCode - moves));
    }

    constexpr std::uint8_t code() const { return code_; }
    constexpr bool isWin() const { return code_ > drawCode; }
    constexpr bool isLoss() const { return code_ < drawCode; }
    constexpr TableResult result() const { return static_cast<TableResult>(1 + isWin() - isLoss()); }

    /// Not for a draw.
    constexpr int moves() const { return isLoss() ? code_ : bestCode - code_; }
    constexpr int plies() const { return 2 * moves() + isWin(); }
    /// As they are played on the board.
    constexpr int pliesIn(Variant variant) const { return plies() - ofNoMove(variant).plies(); }

    /// The worth of a move that leads to this, to its player.
    constexpr PackedResult oneMoveEarlier(bool keepLength) const {
        if (keepLength)
            return PackedResult(static_cast<std::uint8_t>(bestCode + !isLoss() - code_));
        return PackedResult(
            static_cast<std::uint8_t>(isLoss() * (bestCode - drawCode) + !isWin() * drawCode));
    }

    constexpr bool operator==(const PackedResult&) const = default;
    constexpr std::strong_ordering operator<=>(const PackedResult& other) const {
        return code_ <=> other.code_;
    }

private:
    static constexpr std::uint8_t drawCode = 64;
    static constexpr std::uint8_t bestCode = 127;

    std::uint8_t code_ = 0;
};

} // namespace shashki
