#pragma once

// The words and signs of a printed position, and the lists of pieces that they make up. A list holds only
// its own words, so it ends where a sentence begins.

#include "rules/square.h"

#include <QString>

#include <algorithm>
#include <deque>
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
        /// A move, a sign of PDN, or the end of the text.
        End,
        Unknown,
    };

    Kind kind = Kind::End;
    /// In small letters, and without a scanner's slips.
    QString word;
    std::string_view text;

    bool is(std::initializer_list<Kind> kinds) const { return std::ranges::find(kinds, kind) != kinds.end(); }
    bool namesSide() const { return is({Kind::White, Kind::Black}); }
    bool namesPiece() const { return is({Kind::King, Kind::Kings, Kind::ShortKing, Kind::Men}); }
    Side side() const { return kind == Kind::White ? Side::White : Side::Black; }
};

/// The terms of a text, which are read only as far as they are asked for.
class PositionTerms {
public:
    explicit PositionTerms(std::string_view text) : rest_(text) {}

    PositionTerm& operator[](std::size_t index);
    /// The text from the term `first` up to `end`, which comes after it.
    std::string_view text(std::size_t first, std::size_t end);

private:
    std::string_view rest_;
    std::deque<PositionTerm> terms_;
};

/// A side's name with the squares that follow it. The numbers are those of terms.
struct PieceList {
    Side side = Side::White;
    std::size_t begin = 0;
    std::size_t firstSquare = 0;
    std::size_t end = 0;
    bool hasColon = false;
    /// False for a list that is headed as one of the other kind alone.
    bool hasMen = true;
    bool hasKings = true;
};

/// The lists of the position with which `terms` begin; none if they begin a sentence.
std::vector<PieceList> pieceLists(PositionTerms& terms);
bool hasBothSides(const std::vector<PieceList>& lists);

} // namespace shashki
