#include "tables/band_moves.h"

namespace shashki {
namespace {

/// From a square to the edge of the board.
struct Diagonal {
    /// The number of the ray that takes none of it.
    std::uint16_t firstRay = 0;
    int length = 0;
    /// By their distance; the first is the square itself.
    std::array<Square, 8> squares{};
    SquareSet beyond;
};

constexpr auto diagonalsFrom = [] {
    std::array<std::array<Diagonal, fourDirections.size()>, squareBits> all{};
    std::uint16_t rays = 0;
    for (const Square square : SquareSet::board()) {
        for (std::size_t way = 0; way < fourDirections.size(); ++way) {
            Diagonal& diagonal = all[bitOf(square)][way];
            diagonal.firstRay = rays;
            SquareSet at(square);
            for (; at.any(); at = at.shifted(fourDirections[way]) & SquareSet::board(), ++rays) {
                diagonal.length = rays - diagonal.firstRay;
                diagonal.squares[diagonal.length] = at.first();
                diagonal.beyond |= at - SquareSet(square);
            }
        }
    }
    return all;
}();

static_assert(diagonalsFrom.back().back().firstRay + 1 == rayCount);

} // namespace

void findOpenRays(const Vacancies& vacant, OpenRays& open) {
    for (const Square square : SquareSet::board()) {
        for (const Diagonal& diagonal : diagonalsFrom[bitOf(square)]) {
            Lanes lanes = allLanes;
            for (int length = 1; length <= diagonal.length; ++length)
                open[diagonal.firstRay + length] = lanes &= vacant[bitOf(diagonal.squares[length])];
        }
    }
}

void StripReach::setAgainst(const ArmyTable& opponents, std::uint32_t strip, Force movers) {
    const Vacancies& vacant = opponents.vacancies(strip);
    real_ = opponents.real(strip);
    reach_[noArmy] = {{FourPlanes{0, 0, allLanes, 0}}};
    for (const Square square : SquareSet::board()) {
        for (std::size_t way = 0; way < fourDirections.size(); ++way) {
            const Diagonal& diagonal = diagonalsFrom[bitOf(square)][way];
            const auto vacantAt = [&](int distance) { return vacant[bitOf(diagonal.squares[distance])]; };
            const Lanes forward = way < 2 ? allLanes : 0;
            Lanes captures = 0;
            Lanes open = allLanes;
            for (int length = 0;
                 length <= (movers.kings > 0 ? diagonal.length : std::min(2, diagonal.length)); ++length) {
                if (length >= 2) {
                    captures |= open & ~vacantAt(length - 1) & vacantAt(length);
                    open &= vacantAt(length - 1);
                }
                const Lanes steps = length > 0 ? vacantAt(1) : 0;
                reach_[diagonal.firstRay + length] = {{FourPlanes{captures, steps, ~vacantAt(0), 0}}};
                if (length <= 2)
                    reach_[rayCount + diagonal.firstRay + length] = {
                        {FourPlanes{captures, steps & forward, ~vacantAt(0), 0}}};
            }
        }
    }
}

BandMoves::BandMoves(const ArmyTable& armies, const ArmyTable::Band& band, bool withKingMoves)
    : band_(band), raysPerArmy_(fourDirections.size() * armies.force().pieces()) {
    rays_.reserve(band.range.size * raysPerArmy_);
    for (std::uint32_t row = 0; row < band.range.size; ++row) {
        const Army army = armies.at(band.range.first + row);
        const std::uint32_t firstWithMen = row - combinationOf(army.kings).rank();
        for (const Square square : army.men | army.kings)
            addPiece(army, square, withKingMoves ? std::optional(firstWithMen) : std::nullopt);
        if (armies.isLoneMan() && army.men.any() && rankOf(army.men.first()) < lastManRank)
            addSteps(armies, army.men.first());
        rays_.resize((row + 1) * raysPerArmy_, StripReach::noArmy);
        firstMoves_.push_back(static_cast<std::uint32_t>(kingMoves_.size()));
    }
}

void BandMoves::addSteps(const ArmyTable& armies, Square man) {
    for (const Diagonal& diagonal : std::span(diagonalsFrom[bitOf(man)]).first(2))
        if (diagonal.length > 0)
            kingMoves_.push_back(
                {armies.numberOf({SquareSet(diagonal.squares[1]), {}}), diagonal.firstRay + 1U});
}

void BandMoves::addPiece(const Army& army, Square square, std::optional<std::uint32_t> firstWithMen) {
    const SquareSet own = army.men | army.kings;
    const bool isKing = army.kings.contains(square);
    for (const Diagonal& diagonal : diagonalsFrom[bitOf(square)]) {
        int length = diagonal.length;
        if ((diagonal.beyond & own).any())
            for (length = 0; !own.contains(diagonal.squares[length + 1]);)
                ++length;
        rays_.push_back(static_cast<std::uint16_t>(diagonal.firstRay +
                                                   (isKing ? length : rayCount + std::min(2, length))));
        if (!isKing || !firstWithMen)
            continue;
        for (int distance = 1; distance <= length; ++distance) {
            const SquareSet kings = army.kings ^ SquareSet(square) ^ SquareSet(diagonal.squares[distance]);
            kingMoves_.push_back({*firstWithMen + combinationOf(kings).rank(),
                                  static_cast<std::uint32_t>(diagonal.firstRay + distance)});
        }
    }
}

} // namespace shashki
