#include "tables/slice_index.h"

namespace shashki {
namespace {

constexpr int rankWidth = 4;
/// A man never stands on the rank where it would be crowned.
constexpr int manSquares = squareCount - rankWidth;

std::span<const SquareSet> ownMenSets(int men) {
    return combinationsOf(men).first(choose(manSquares, men));
}

std::uint32_t ownKingPlacementsOf(const Material& material) {
    return choose(squareCount - material.pieces() + material.kings, material.kings);
}

std::uint32_t kingPlacementsOf(const Material& material) {
    return choose(squareCount - material.men - material.theirMen, material.theirKings) *
           ownKingPlacementsOf(material);
}

} // namespace

std::uint32_t sliceSize(const Material& material) {
    std::uint32_t menPlacements = 0;
    for (int atHome = 0; atHome <= material.men; ++atHome) {
        const int out = material.men - atHome;
        menPlacements += choose(rankWidth, atHome) * choose(manSquares - rankWidth, out) *
                         choose(manSquares - out, material.theirMen);
    }
    return menPlacements * kingPlacementsOf(material);
}

SliceIndex::SliceIndex(const Material& material)
    : material_(material), ownKingSets_(combinationsOf(material.kings)),
      theirKingSets_(combinationsOf(material.theirKings)), ownKingPlacements_(ownKingPlacementsOf(material)),
      kingPlacements_(kingPlacementsOf(material)) {
    std::uint32_t first = 0;
    for (const SquareSet men : ownMenSets(material.men)) {
        firstMenPlacement_.push_back(first);
        first += choose(manSquares - (men - rankSquares(0)).count(), material.theirMen);
    }
}

std::uint32_t SliceIndex::firstWith(const MenPlacement& men) const {
    return of(coordinatesOf(men.with({}, {}, material_.variant)));
}

std::vector<MenPlacement> SliceIndex::menPlacements() const {
    const std::span<const SquareSet> theirSets = combinationsOf(material_.theirMen);
    std::vector<MenPlacement> placements;
    placements.reserve(sliceSize(material_) / kingPlacements_);
    for (const SquareSet own : ownMenSets(material_.men))
        for (const SquareSet their : theirSets)
            if ((their & (own | rankSquares(0))).empty())
                placements.push_back({own, their});
    return placements;
}

} // namespace shashki
