#pragma once

#include "rules/move.h"
#include "rules/variant.h"

#include <bit>

namespace shashki {

inline constexpr int maxPiecesPerSide = 12;

/// The pieces, whose turn it is, and by which rules. A position never changes: after() gives the next one.
class Position {
public:
    /// An empty board, White to move.
    constexpr Position() = default;
    constexpr Position(SquareSet white, SquareSet black, SquareSet kings, Side toMove,
                       Variant variant = Variant::Russian)
        : own_(toMove == Side::White ? white : black), enemy_(toMove == Side::White ? black : white),
          kings_(kings), turn_{toMove, variant} {}

    static constexpr Position start(Variant variant = Variant::Russian) {
        return {
            SquareSet::fromPacked(0x00000FFF), SquareSet::fromPacked(0xFFF00000), {}, Side::White, variant};
    }

    constexpr Side toMove() const { return turn_.side; }
    constexpr Variant variant() const { return turn_.variant; }
    constexpr const Rules& rules() const { return variantRules[turn_.variant]; }
    /// Whether games of its variant begin here.
    constexpr bool isStart() const { return *this == start(turn_.variant); }

    /// The pieces of the side to move, and of the other side.
    constexpr SquareSet own() const { return own_; }
    constexpr SquareSet enemy() const { return enemy_; }

    constexpr SquareSet pieces(Side side) const { return side == turn_.side ? own_ : enemy_; }
    constexpr SquareSet men(Side side) const { return pieces(side) - kings_; }
    constexpr SquareSet kings(Side side) const { return pieces(side) & kings_; }
    constexpr SquareSet kings() const { return kings_; }
    constexpr SquareSet occupied() const { return own_ | enemy_; }
    constexpr SquareSet vacant() const { return SquareSet::board() ^ occupied(); }
    constexpr int pieceCount() const { return occupied().count(); }

    constexpr std::optional<Piece> pieceAt(Square square) const {
        if (!occupied().contains(square))
            return std::nullopt;
        return Piece{own_.contains(square) ? turn_.side : opponent(turn_.side),
                     kings_.contains(square) ? Kind::King : Kind::Man};
    }

    /// `move` must be legal.
    [[gnu::always_inline]] constexpr Position after(Move move) const {
        const SquareSet from(move.from());
        const SquareSet to(move.to());
        const bool endsAsKing = move.crowns() || kings_.contains(move.from());
        Position next;
        next.own_ = enemy_ ^ move.captured();
        next.enemy_ = own_ ^ from ^ to;
        next.kings_ = (kings_ - from - move.captured()) | (endsAsKing ? to : SquareSet());
        next.turn_ = turn_.next();
        return next;
    }

    /// The same under other rules.
    constexpr Position in(Variant variant) const {
        Position next = *this;
        next.turn_.variant = variant;
        return next;
    }

    /// With one square set or cleared. The result need not be valid; see checkPosition() in fen.h.
    constexpr Position with(Square square, std::optional<Piece> piece) const {
        const SquareSet only(square);
        BySide<SquareSet> sides{{pieces(Side::White) - only, pieces(Side::Black) - only}};
        SquareSet crowned = kings_ - only;
        if (piece) {
            sides[piece->side] |= only;
            crowned |= piece->kind == Kind::King ? only : SquareSet();
        }
        return {sides[Side::White], sides[Side::Black], crowned, turn_.side, turn_.variant};
    }

    /// The same pieces with the other side to move.
    constexpr Position passed() const {
        Position next = *this;
        std::swap(next.own_, next.enemy_);
        next.turn_ = turn_.next();
        return next;
    }

    /// The board turned round and the colours exchanged: the same game for the side to move.
    constexpr Position mirrored() const {
        Position next = *this;
        next.own_ = own_.rotated();
        next.enemy_ = enemy_.rotated();
        next.kings_ = kings_.rotated();
        next.turn_ = turn_.next();
        return next;
    }

    constexpr bool operator==(const Position&) const = default;

private:
    struct Turn {
        Side side = Side::White;
        Variant variant = Variant::Russian;

        /// Both bytes at once, so that carrying the variant costs the search nothing.
        constexpr Turn next() const {
            constexpr std::uint16_t sideBit = std::endian::native == std::endian::little ? 1 : 256;
            return std::bit_cast<Turn>(
                static_cast<std::uint16_t>(std::bit_cast<std::uint16_t>(*this) ^ sideBit));
        }
        constexpr bool operator==(const Turn&) const = default;
    };

    SquareSet own_;
    SquareSet enemy_;
    SquareSet kings_;
    Turn turn_;
};

} // namespace shashki
