#include "bases/packed_line.h"

#include <QtEndian>

namespace shashki {
namespace {

// A line begins with a byte of flags and its last count of pieces. Then come three sets of squares if it
// has a position of its own, and then the moves.
constexpr unsigned blackStartsFlag = 1;
constexpr unsigned setUpFlag = 2;
constexpr unsigned variantShift = 2;
constexpr int headBytes = 2;
constexpr int setBytes = 4;

/// A move that has no code of its own: this byte, two squares, and the set that it takes.
constexpr std::uint8_t spelledOut = 255;
constexpr unsigned crownsFlag = 128;
constexpr int spelledOutBytes = 3 + setBytes;

constexpr std::uint32_t bitFor(Square square) {
    return 1U << indexOf(square);
}

constexpr std::uint64_t bothHalves(SquareSet lower, SquareSet upper) {
    return lower.packed() | std::uint64_t{upper.packed()} << 32;
}

/// The moves that take a byte: any along a diagonal that takes nothing, and a jump over a neighbour. A code
/// stands for both directions.
struct MoveCodes {
    constexpr MoveCodes() {
        int code = 0;
        for (const bool jumps : {false, true}) {
            firstJump = code;
            for (const Square from : SquareSet::board())
                for (const Square to : SquareSet::board()) {
                    const int ranks = rankOf(to) - rankOf(from);
                    const int files = fileOf(to) - fileOf(from);
                    if (ranks <= 0 || (ranks != files && ranks != -files) || (jumps && ranks != 2))
                        continue;
                    const SquareSet between(static_cast<Square>((bitOf(from) + bitOf(to)) / 2));
                    changes[code] =
                        bothHalves(SquareSet(from) | SquareSet(to), jumps ? between : SquareSet());
                    auto& codes = jumps ? ofJump : ofStep;
                    codes[indexOf(from)][indexOf(to)] = static_cast<std::uint8_t>(code);
                    codes[indexOf(to)][indexOf(from)] = static_cast<std::uint8_t>(code++);
                }
        }
    }

    /// What a move changes in Cursor::pieces_.
    std::array<std::uint64_t, 256> changes{};
    std::array<std::array<std::uint8_t, squareCount>, squareCount> ofStep{};
    std::array<std::array<std::uint8_t, squareCount>, squareCount> ofJump{};
    int firstJump = 0;
};

constexpr MoveCodes moveCodes;
constexpr BySide<std::uint32_t> crowningSquares{
    {crowningRank(Side::White).packed(), crowningRank(Side::Black).packed()}};

void appendSet(std::string& bytes, SquareSet squares) {
    for (int shift = 0; shift < 32; shift += 8)
        bytes += static_cast<char>(squares.packed() >> shift);
}

void appendMove(std::string& bytes, Move move) {
    const int from = indexOf(move.from());
    const int to = indexOf(move.to());
    const std::uint8_t code = (move.isCapture() ? moveCodes.ofJump : moveCodes.ofStep)[from][to];
    if (moveCodes.changes[code] ==
        bothHalves(SquareSet(move.from()) | SquareSet(move.to()), move.captured())) {
        bytes += static_cast<char>(code);
        return;
    }
    bytes += {static_cast<char>(spelledOut), static_cast<char>(from),
              static_cast<char>(to | (move.crowns() ? crownsFlag : 0))};
    appendSet(bytes, move.captured());
}

Square firstOfPacked(std::uint32_t squares) {
    return squareFromIndex(std::countr_zero(squares));
}

} // namespace

std::string PackedLine::pack(const Line& line) {
    const Position& start = line.start();
    const unsigned flags = (start.toMove() == Side::Black ? blackStartsFlag : 0) |
                           (start.isStart() ? 0 : setUpFlag) |
                           static_cast<unsigned>(start.variant()) << variantShift;
    std::string bytes{static_cast<char>(flags), static_cast<char>(line.position().pieceCount())};
    if (!start.isStart())
        for (const SquareSet squares : {start.own(), start.enemy(), start.kings()})
            appendSet(bytes, squares);
    for (const Move move : line.moves())
        appendMove(bytes, move);
    return bytes;
}

PackedLine::PackedLine() {
    static const std::string noMoves = pack(Line());
    bytes_ = noMoves;
}

Variant PackedLine::variant() const {
    return static_cast<Variant>(bytes_[0] >> variantShift);
}

Position PackedLine::start() const {
    return Cursor(*this).position();
}

int PackedLine::fewestPieces() const {
    return static_cast<std::uint8_t>(bytes_[1]);
}

PackedLine::Cursor::Cursor(PackedLine line)
    : next_(reinterpret_cast<const std::uint8_t*>(line.bytes_.data())), end_(next_ + line.bytes_.size()),
      variant_(line.variant()) {
    const unsigned flags = *next_;
    next_ += headBytes;
    if ((flags & setUpFlag) == 0) {
        pieces_ = bothHalves(Position::start().own(), Position::start().enemy());
        pieceCount_ = Position::start().pieceCount();
        return;
    }
    pieces_ = qFromLittleEndian<quint64>(next_);
    next_ += sizeof(pieces_);
    kings_ = qFromLittleEndian<quint32>(next_);
    next_ += setBytes;
    pieceCount_ = std::popcount(pieces_);
    toMove_ = (flags & blackStartsFlag) != 0 ? Side::Black : Side::White;
}

Move PackedLine::Cursor::nextMove() const {
    if (*next_ == spelledOut)
        return {squareFromIndex(next_[1]), squareFromIndex(static_cast<int>(next_[2] % crownsFlag)),
                SquareSet::fromPacked(qFromLittleEndian<quint32>(next_ + 3)), next_[2] >= crownsFlag};
    const std::uint64_t change = moveCodes.changes[*next_];
    const auto from = static_cast<std::uint32_t>(change & pieces_);
    const auto to = static_cast<std::uint32_t>(change & ~pieces_);
    return {firstOfPacked(from), firstOfPacked(to), SquareSet::fromPacked(change >> 32),
            (from & kings_) == 0 && (to & crowningSquares[toMove_]) != 0};
}

// Flattened into the search, where the cursor then lives in registers.
void PackedLine::Cursor::step() {
    std::uint64_t change = moveCodes.changes[*next_];
    if (*next_ != spelledOut) [[likely]] {
        const auto moved = static_cast<std::uint32_t>(change);
        kings_ ^= (kings_ & moved) != 0 ? moved : 0;
        kings_ |= moved & ~static_cast<std::uint32_t>(pieces_) & crowningSquares[toMove_];
        pieceCount_ -= *next_++ >= moveCodes.firstJump ? 1 : 0;
    } else {
        const Move move = nextMove();
        const std::uint32_t from = bitFor(move.from());
        const std::uint32_t to = bitFor(move.to());
        change = (from ^ to) | bothHalves({}, move.captured());
        kings_ = (kings_ & ~from) | (move.crowns() || (kings_ & from) != 0 ? to : 0);
        pieceCount_ -= move.captured().count();
        next_ += spelledOutBytes;
    }
    kings_ &= ~static_cast<std::uint32_t>(change >> 32);
    pieces_ = std::rotl(pieces_ ^ change, 32);
    toMove_ = opponent(toMove_);
    ++ply_;
}

Position PackedLine::Cursor::position() const {
    const std::uint64_t whiteFirst = toMove_ == Side::White ? pieces_ : std::rotl(pieces_, 32);
    return {SquareSet::fromPacked(static_cast<std::uint32_t>(whiteFirst)),
            SquareSet::fromPacked(whiteFirst >> 32), SquareSet::fromPacked(kings_), toMove_, variant_};
}

PositionSearch::PositionSearch(const PositionQuery& query)
    : query_(query), fewestPieces_(query.fewestPieces()),
      mostPieces_(query.exact || query.material ? fewestPieces_ : squareCount) {
    const Position exact = query.exact.value_or(Position());
    const SquareSet empty = query.exact ? exact.vacant() : query.empty;
    const auto outlineFor = [&](Side toMove, bool isTurned) {
        const auto piecesOf = [&](Side side) {
            const Side drawn = isTurned ? opponent(side) : side;
            const SquareSet pieces = exact.pieces(drawn) | query.pattern.pieces(drawn);
            return isTurned ? pieces.rotated() : pieces;
        };
        const std::uint64_t pieces = bothHalves(piecesOf(toMove), piecesOf(opponent(toMove)));
        const SquareSet vacant = isTurned ? empty.rotated() : empty;
        return Outline{pieces | bothHalves(vacant, vacant), pieces};
    };
    for (const Side side : bothSides)
        outlines_[side] = {outlineFor(side, false), outlineFor(side, query.eitherColour)};
}

[[gnu::flatten]] std::optional<PackedLine::Cursor> PositionSearch::find(PackedLine line) const {
    if (line.fewestPieces() > mostPieces_ || (query_.variant && query_.variant != line.variant()))
        return std::nullopt;
    // Pieces never come back to the board.
    for (PackedLine::Cursor cursor(line); cursor.pieceCount_ >= fewestPieces_; cursor.step()) {
        const auto& [one, other] = outlines_[cursor.toMove_];
        if (((cursor.pieces_ & one.squares) == one.pieces ||
             (cursor.pieces_ & other.squares) == other.pieces) &&
            cursor.pieceCount_ <= mostPieces_ && query_.fits(cursor.position()))
            return cursor;
        if (cursor.isAtEnd())
            break;
    }
    return std::nullopt;
}

} // namespace shashki
