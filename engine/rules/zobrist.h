#pragma once

// 64-bit keys of positions, updated move by move.

#include "platform/random.h"
#include "rules/position.h"

namespace shashki {

enum class Key : std::uint64_t {};

namespace zobrist {

struct Numbers {
    /// By side, then man or king, then square.
    BySide<std::array<std::array<std::uint64_t, squareBits>, 2>> piece;
    std::uint64_t blackToMove = 0;
    /// Zero for Russian draughts.
    ByVariant<std::uint64_t> salt;
};

inline constexpr Numbers numbers = [] {
    Random random(1827);
    Numbers made;
    for (const Side side : bothSides)
        for (auto& kind : made.piece[side])
            for (std::uint64_t& number : kind)
                number = random.next();
    made.blackToMove = random.next();
    for (const Variant variant : allVariants)
        made.salt[variant] = variant == Variant::Russian ? 0 : random.next();
    return made;
}();

constexpr std::uint64_t of(Side side, bool king, Square square) {
    return numbers.piece[side][king ? 1 : 0][bitOf(square)];
}

} // namespace zobrist

constexpr Key keyOf(const Position& position) {
    std::uint64_t key = position.toMove() == Side::Black ? zobrist::numbers.blackToMove : 0;
    key ^= zobrist::numbers.salt[position.variant()];
    for (const Side side : bothSides)
        for (const Square square : position.pieces(side))
            key ^= zobrist::of(side, position.kings().contains(square), square);
    return Key{key};
}

/// keyOf(position.after(move)), given the key of `position`.
[[gnu::always_inline]] constexpr Key keyAfter(Key key, const Position& position, Move move) {
    const Side mover = position.toMove();
    const bool king = position.kings().contains(move.from());
    std::uint64_t next = static_cast<std::uint64_t>(key) ^ zobrist::numbers.blackToMove ^
                         zobrist::of(mover, king, move.from()) ^
                         zobrist::of(mover, king || move.crowns(), move.to());
    for (const Square square : move.captured())
        next ^= zobrist::of(opponent(mover), position.kings().contains(square), square);
    return Key{next};
}

} // namespace shashki
