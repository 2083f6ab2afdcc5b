#include "tables/combinations.h"

#include <mutex>
#include <string_view>
#include <vector>

namespace shashki {
namespace {

/// A king is worth about the same on squares that share their diagonals. With those side by side, the files
/// are a sixth smaller than rank by rank. Part of the file format.
constexpr std::string_view squareOrder =
    "h8 a1 b2 g7 f6 c3 d4 e5 f4 d6 c7 g3 h2 b8 a7 g1 f2 b6 c5 e3 d2 g5 e7 b4 a3 f8 h6 c1 e1 a5 d8 h4";

constexpr Square squareInPlace(std::size_t place) {
    return *squareAt(squareOrder[3 * place] - 'a', squareOrder[3 * place + 1] - '1');
}

std::vector<SquareSet> listCombinations(int size) {
    if (size == 0)
        return {SquareSet()};
    std::vector<SquareSet> sets;
    sets.reserve(choose(squareCount, size));
    for (int highest = 0; highest < squareCount; ++highest)
        for (const SquareSet rest : combinationsOf(size - 1).first(choose(highest, size - 1)))
            sets.push_back(rest | SquareSet(squareInPlace(highest)));
    return sets;
}

/// Nothing where the set would grow past five squares.
constexpr std::uint32_t rankStep(int byte, int before, unsigned places) {
    std::uint32_t step = 0;
    for (; places != 0; places &= places - 1) {
        if (++before == Material::countLimit)
            return 0;
        step += choose(8 * byte + std::countr_zero(places), before) + (1U << Combination::rankBits);
    }
    return step;
}

constexpr RankTables makeRankTables() {
    RankTables tables{};
    for (int place = 0; place < squareCount; ++place) {
        for (const Side side : bothSides) {
            const int bit = bitOf(side == Side::White ? squareInPlace(place) : rotated(squareInPlace(place)));
            auto& quarter = tables.places[side][bit / RankTables::quarterBits];
            for (std::size_t bits = 0; bits < quarter.size(); ++bits)
                quarter[bits] |= static_cast<std::uint32_t>(bits >> bit % RankTables::quarterBits & 1)
                                 << place;
        }
    }
    for (int byte = 0; byte < std::ssize(tables.steps); ++byte)
        for (int before = 0; before < Material::countLimit; ++before)
            for (unsigned places = 0; places < tables.steps[byte][before].size(); ++places)
                tables.steps[byte][before][places] = rankStep(byte, before, places);
    return tables;
}

} // namespace

const RankTables rankTables = makeRankTables();

std::span<const SquareSet> combinationsOf(int size) {
    static std::array<std::vector<SquareSet>, Material::countLimit> lists;
    static std::array<std::once_flag, Material::countLimit> listed;
    std::call_once(listed[size], [size] { lists[size] = listCombinations(size); });
    return lists[size];
}

} // namespace shashki
