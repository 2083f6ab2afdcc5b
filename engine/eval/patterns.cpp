#include "eval/patterns.h"

namespace shashki {
namespace {

constexpr int boardSide = 8;
constexpr int windowFiles = 4;

} // namespace

Patterns::Patterns(const NetworkShape& shape) : shares_(std::size_t{2} * 2 * chunks << chunkBits) {
    if (shape.windows != Windows::None) {
        const int ranks = shape.windows == Windows::FourByFour ? 4 : 3;
        for (int rank = 0; rank + ranks <= boardSide; rank += ranks / 2)
            for (int file = 0; file + windowFiles <= boardSide; file += 2)
                addWindow(file, rank, ranks);
    }
    count_ = formations_ + (shape.kingPatterns ? 2 * squareCount * NetworkShape::pieceInputs : 0);
}

void Patterns::addWindow(int file, int rank, int ranks) {
    Window window{.first = formations_, .count = 1};
    for (const Square square : SquareSet::board()) {
        if (fileOf(square) < file || fileOf(square) >= file + windowFiles || rankOf(square) < rank ||
            rankOf(square) >= rank + ranks)
            continue;
        const int own = crowningRank(Side::White).contains(square) ? 0 : window.count;
        const int enemy = crowningRank(Side::Black).contains(square) ? 0 : own + window.count;
        window.digits.push_back({square, own, enemy});
        window.count += std::max(own, enemy);
        for (const Side toMove : bothSides) {
            addShare(toMove, false, square, own);
            addShare(toMove, true, square, enemy);
        }
    }
    // Every position looks up exactly one of these.
    for (const Side toMove : bothSides)
        for (std::uint64_t men = 0; men < 1U << chunkBits; ++men)
            shares_[placeOf(toMove, false, 0, men)].ofWindow[windowCount_] += window.first;
    formations_ += window.count;
    windows_.push_back(std::move(window));
    ++windowCount_;
}

/// For the window being added. `square` is as the side to move sees it.
void Patterns::addShare(Side toMove, bool enemy, Square square, int worth) {
    const int bit = bitOf(toMove == Side::White ? square : rotated(square));
    for (std::uint64_t men = 0; men < 1U << chunkBits; ++men)
        if ((men >> bit % chunkBits & 1) != 0)
            shares_[placeOf(toMove, enemy, bit / chunkBits, men)].ofWindow[windowCount_] += worth;
}

void Patterns::addKings(const Position& position, Found& found) const {
    int size = found.size;
    for (const Square king : position.kings()) {
        const int place =
            inputOf(position, king) % squareCount + (position.enemy().contains(king) ? squareCount : 0);
        for (const Square other : position.occupied() - SquareSet(king))
            found.numbers[size++] = static_cast<std::uint16_t>(
                formations_ + place * NetworkShape::pieceInputs + inputOf(position, other));
    }
    found.size = size;
}

} // namespace shashki
