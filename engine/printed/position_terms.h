#pragma once

// The words and signs of a printed position, and the lists of pieces that they make up.

#include "rules/square.h"

#include <QString>

#include <algorithm>
#include <vector>

namespace shashki {

struct PositionTerm {
    enum class Kind : std::uint8_t {
        White,
        Black,
        King,
        Kings,
        /// `д.`, which may be one king or several.
        ShortKing,
        Men,
        /// By letter or by number, perhaps with a king's letter; or a range of numbers.
        Square,
        /// A number that is no square.
        Count,
        /// "нет", in place of squares.
        Nothing,
        /// "ход", "начинают", "to move".
        Turn,
        /// "после", "last": the turn that is spoken of is over.
        Past,
        /// "выигрывают", "draw".
        Aim,
        Filler,
        Comma,
        Colon,
        /// The end of a sentence, or a semicolon.
        Stop,
        LineEnd,
        Open,
        Close,
        Unknown,
    };

    Kind kind;
    /// In small letters.
    QString word;
    qsizetype begin = 0;
    qsizetype end = 0;

    bool is(std::initializer_list<Kind> kinds) const { return std::ranges::find(kinds, kind) != kinds.end(); }
    bool namesSide() const { return is({Kind::White, Kind::Black}); }
    bool namesPiece() const { return is({Kind::King, Kind::Kings, Kind::ShortKing, Kind::Men}); }
    Side side() const { return kind == Kind::White ? Side::White : Side::Black; }
};

/// With a LineEnd before and after them, so that every word has two neighbours.
std::vector<PositionTerm> positionTerms(const QString& text);

/// Which of White's and Black's men and kings have been listed.
class ListedPieces {
public:
    ListedPieces() = default;
    ListedPieces(Side side, bool men, bool kings)
        : bits_(((men ? 1U : 0U) | (kings ? 2U : 0U)) << (side == Side::White ? 0 : 2)) {}
    static ListedPieces all() {
        return ListedPieces(Side::White, true, true) += ListedPieces(Side::Black, true, true);
    }

    bool any() const { return bits_ != 0; }
    bool hasBothSides() const { return (bits_ & 3U) != 0 && (bits_ & 12U) != 0; }
    /// Whether `next` can only belong to another position.
    bool isRepeatedBy(ListedPieces next) const { return hasBothSides() && (bits_ & next.bits_) != 0; }
    ListedPieces& operator+=(ListedPieces more) {
        bits_ |= more.bits_;
        return *this;
    }

private:
    unsigned bits_ = 0;
};

/// A side's name with the squares that follow it. The numbers are those of terms.
struct PieceList {
    Side side;
    ListedPieces pieces;
    std::size_t begin = 0;
    std::size_t firstSquare = 0;
    std::size_t end = 0;
    bool hasColon = false;
};

std::vector<PieceList> pieceLists(const std::vector<PositionTerm>& terms);

} // namespace shashki
