#pragma once

#include "rules/move.h"

namespace shashki {

inline constexpr int maxPiecesPerSide = 12;

/// The pieces and whose turn it is. A position never changes: after() gives the next one.
class Position {
public:
    /// An empty board, White to move.
    constexpr Position() = default;
    constexpr Position(SquareSet white, SquareSet black, SquareSet kings, Side toMove)
        : own_(toMove == Side::White ? white : black), enemy_(toMove == Side::White ? black : white),
          kings_(kings), toMove_(toMove) {}

    static constexpr Position start() {
        return {SquareSet::fromPacked(0x00000FFF), SquareSet::fromPacked(0xFFF00000), {}, Side::White};
    }

    constexpr Side toMove() const { return toMove_; }

    /// The pieces of the side to move, and of the other side.
    constexpr SquareSet own() const { return own_; }
    constexpr SquareSet enemy() const { return enemy_; }

    constexpr SquareSet pieces(Side side) const { return side == toMove_ ? own_ : enemy_; }
    constexpr SquareSet men(Side side) const { return pieces(side) - kings_; }
    constexpr SquareSet kings(Side side) const { return pieces(side) & kings_; }
    constexpr SquareSet kings() const { return kings_; }
    constexpr SquareSet occupied() const { return own_ | enemy_; }
    constexpr SquareSet vacant() const { return SquareSet::board() ^ occupied(); }
    constexpr int pieceCount() const { return occupied().count(); }

    constexpr std::optional<Piece> pieceAt(Square square) const {
        if (!occupied().contains(square))
            return std::nullopt;
        return Piece{own_.contains(square) ? toMove_ : opponent(toMove_),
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
        next.toMove_ = opponent(toMove_);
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
        return {sides[Side::White], sides[Side::Black], crowned, toMove_};
    }

    /// The same pieces with the other side to move.
    constexpr Position passed() const {
        Position next = *this;
        std::swap(next.own_, next.enemy_);
        next.toMove_ = opponent(toMove_);
        return next;
    }

    /// The board turned round and the colours exchanged: the same game for the side to move.
    constexpr Position mirrored() const {
        Position next;
        next.own_ = own_.rotated();
        next.enemy_ = enemy_.rotated();
        next.kings_ = kings_.rotated();
        next.toMove_ = opponent(toMove_);
        return next;
    }

    constexpr bool operator==(const Position&) const = default;

private:
    SquareSet own_;
    SquareSet enemy_;
    SquareSet kings_;
    Side toMove_ = Side::White;
};

} // namespace shashki
