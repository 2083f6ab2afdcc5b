#pragma once

// The two kinds of value that a table stores for a position. Each is a small code, ordered from worst to best
// for the side to move.

#include "rules/variant.h"
#include "tables/table_value.h"

#include <compare>

namespace shashki {

/// Every table has results; those of up to maxDistancePieces pieces also have lengths.
enum class Layer : std::uint8_t { Results, Lengths };

/// A loss, a loss that the count of king moves saves, a draw, a win that the count spoils, or a win.
class Standing {
public:
    static constexpr Layer layer = Layer::Results;
    /// In a thinned file, in the place of a code: the value is the best of the position's moves.
    static constexpr std::uint8_t lookAhead = 5;

    explicit constexpr Standing(std::uint8_t code) : code_(code) {}

    static constexpr Standing worst() { return Standing(0); }
    static constexpr Standing savedLoss() { return Standing(1); }
    static constexpr Standing draw() { return Standing(2); }
    static constexpr Standing spoiltWin() { return Standing(3); }
    static constexpr Standing best() { return Standing(4); }
    static constexpr Standing ofNoMove(Variant variant) {
        return variantRules[variant].noMoveWins ? best() : worst();
    }

    constexpr std::uint8_t code() const { return code_; }
    constexpr TableOutcome outcome() const {
        return {static_cast<TableResult>((code_ > 1) + (code_ > 2)),
                static_cast<TableResult>((code_ > 0) + (code_ > 3))};
    }

    /// The worth, to its player, of a capture or a move of a man that leads to this.
    constexpr Standing oneMoveEarlier() const { return Standing(best().code_ - code_); }
    constexpr Standing oneMoveLater() const { return oneMoveEarlier(); }

    constexpr bool operator==(const Standing&) const = default;
    constexpr std::strong_ordering operator<=>(const Standing& other) const { return code_ <=> other.code_; }

private:
    std::uint8_t code_;
};

/// A result with its length, in seven bits: losses in 0, 2, 4... plies, the draw, and wins in ...5, 3, 1.
/// Where having no move wins, that counts as a win in one more ply, so that wins are odd in every variant.
class PackedResult {
public:
    static constexpr Layer layer = Layer::Lengths;
    static constexpr int maxPlies = 126;

    explicit constexpr PackedResult(std::uint8_t code) : code_(code) {}

    static constexpr PackedResult worst() { return PackedResult(0); }
    static constexpr PackedResult draw() { return PackedResult(drawCode); }
    static constexpr PackedResult best() { return PackedResult(bestCode); }
    static constexpr PackedResult ofNoMove(Variant variant) {
        return variantRules[variant].noMoveWins ? best() : worst();
    }

    constexpr std::uint8_t code() const { return code_; }
    constexpr bool isWin() const { return code_ > drawCode; }
    constexpr bool isLoss() const { return code_ < drawCode; }
    constexpr TableResult result() const { return static_cast<TableResult>(1 + isWin() - isLoss()); }

    /// Not for a draw.
    constexpr int plies() const { return isLoss() ? 2 * code_ : 2 * (bestCode - code_) + 1; }
    /// As they are played on the board.
    constexpr int pliesIn(Variant variant) const { return plies() - ofNoMove(variant).plies(); }
    constexpr TableValue valueIn(Variant variant) const {
        return code_ == drawCode ? TableValue{} : TableValue{result(), pliesIn(variant)};
    }

    /// The worth of a move that leads to this, to its player.
    constexpr PackedResult oneMoveEarlier() const {
        return PackedResult(static_cast<std::uint8_t>(bestCode + !isLoss() - code_));
    }
    constexpr PackedResult oneMoveLater() const {
        return PackedResult(static_cast<std::uint8_t>(bestCode + !isWin() - code_));
    }

    constexpr bool operator==(const PackedResult&) const = default;
    constexpr std::strong_ordering operator<=>(const PackedResult& other) const {
        return code_ <=> other.code_;
    }

private:
    static constexpr std::uint8_t drawCode = 64;
    static constexpr std::uint8_t bestCode = 127;

    std::uint8_t code_;
};

} // namespace shashki
