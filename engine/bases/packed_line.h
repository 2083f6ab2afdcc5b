#pragma once

// Main lines as an index holds them, and the search through them.

#include "bases/position_query.h"
#include "rules/line.h"

namespace shashki {

/// A view of a line that takes a byte for most moves, and is replayed without generating any.
class PackedLine {
public:
    /// Goes through the positions of a line.
    class Cursor;

    static std::string pack(const Line& line);
    /// No moves from the start.
    PackedLine();
    /// `bytes` come from pack(), and outlive it.
    explicit PackedLine(std::string_view bytes) : bytes_(bytes) {}

    Variant variant() const;
    Position start() const;
    /// How many pieces stand at its end.
    int fewestPieces() const;

private:
    std::string_view bytes_;
};

class PackedLine::Cursor {
public:
    explicit Cursor(PackedLine line);

    bool isAtEnd() const { return next_ == end_; }
    /// These two need a move to be left.
    Move nextMove() const;
    void step();

    int ply() const { return ply_; }
    int pieceCount() const { return pieceCount_; }
    Position position() const;

private:
    friend class PositionSearch;

    const std::uint8_t* next_;
    const std::uint8_t* end_;
    /// The packed squares of the side to move, and in the upper half those of the other.
    std::uint64_t pieces_ = 0;
    std::uint32_t kings_ = 0;
    int pieceCount_ = 0;
    int ply_ = 0;
    Side toMove_ = Side::White;
    Variant variant_;
};

/// A query, made ready to be tried on a million lines.
class PositionSearch {
public:
    explicit PositionSearch(const PositionQuery& query);

    /// Where the line first stands in a position that fits.
    std::optional<PackedLine::Cursor> find(PackedLine line) const;

private:
    /// What a fitting position must at least have on the squares of a cursor. Few others do.
    struct Outline {
        std::uint64_t squares = 0;
        std::uint64_t pieces = 0;
    };

    PositionQuery query_;
    int fewestPieces_;
    int mostPieces_;
    /// By the side to move: as the query stands, and turned round if that will do too.
    BySide<std::array<Outline, 2>> outlines_;
};

} // namespace shashki
