#include "bases/packed_line.h"

#include <QHashFunctions>

namespace shashki {
namespace {

constexpr unsigned squareWidth = 6;
constexpr unsigned squareMask = (1U << squareWidth) - 1;
constexpr unsigned crownsFlag = 1U << 12;
constexpr unsigned capturesFlag = 1U << 13;

Move takeMove(std::span<const std::uint16_t>& words) {
    const unsigned head = words[0];
    const bool captures = (head & capturesFlag) != 0;
    const std::uint32_t captured = captures ? words[1] | std::uint32_t{words[2]} << 16 : 0;
    words = words.subspan(captures ? 3 : 1);
    return {static_cast<Square>(head & squareMask), static_cast<Square>(head >> squareWidth & squareMask),
            SquareSet::fromPacked(captured), (head & crownsFlag) != 0};
}

} // namespace

PackedLine::PackedLine(const Line& line) : start_(line.start()), plies_(line.plies()) {
    words_.reserve(line.moves().size() + 2 * std::ranges::count_if(line.moves(), &Move::isCapture));
    for (const Move move : line.moves()) {
        const auto squares = static_cast<unsigned>(bitOf(move.from()) | bitOf(move.to()) << squareWidth);
        words_.push_back(static_cast<std::uint16_t>(squares | (move.crowns() ? crownsFlag : 0) |
                                                    (move.isCapture() ? capturesFlag : 0)));
        if (move.isCapture()) {
            words_.push_back(static_cast<std::uint16_t>(move.captured().packed()));
            words_.push_back(static_cast<std::uint16_t>(move.captured().packed() >> 16));
        }
    }
}

std::optional<PackedLine::Visit> PackedLine::find(const PositionQuery& query) const {
    const int fewestPieces = query.fewestPieces();
    std::span<const std::uint16_t> rest = words_;
    Position current = start_;
    int ply = 0;
    for (; !query.fits(current); ++ply) {
        if (rest.empty())
            return std::nullopt;
        const Move move = takeMove(rest);
        current = current.after(move);
        // Pieces never come back to the board.
        if (move.isCapture() && current.pieceCount() < fewestPieces)
            return std::nullopt;
    }
    return Visit{ply, rest.empty() ? std::nullopt : std::optional(takeMove(rest))};
}

std::size_t PackedLine::hash() const {
    return qHashBits(words_.data(), words_.size() * sizeof(std::uint16_t), start_.occupied().bits());
}

} // namespace shashki
