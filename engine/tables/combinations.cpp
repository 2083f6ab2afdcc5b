#include "tables/combinations.h"

#include <mutex>
#include <vector>

namespace shashki {
namespace {

std::vector<SquareSet> listCombinations(int size) {
    if (size == 0)
        return {SquareSet()};
    std::vector<SquareSet> sets;
    sets.reserve(choose(squareCount, size));
    for (const Square highest : SquareSet::board())
        for (const SquareSet rest : combinationsOf(size - 1).first(choose(indexOf(highest), size - 1)))
            sets.push_back(rest | SquareSet(highest));
    return sets;
}

/// Nothing where the set would grow past five squares.
std::uint32_t rankStep(Side side, int quarter, int before, std::uint64_t bits) {
    const int shift = quarterBits * (side == Side::White ? quarter : quarterCount - 1 - quarter);
    const SquareSet squares = SquareSet(bits << shift) & SquareSet::board();
    std::uint32_t step = 0;
    for (const Square square : side == Side::White ? squares : squares.rotated()) {
        if (++before == Material::countLimit)
            return 0;
        step += choose(indexOf(square), before) + (1U << Combination::rankBits);
    }
    return step;
}

} // namespace

const RankSteps rankSteps = [] {
    RankSteps steps{};
    for (const Side side : bothSides)
        for (int quarter = 0; quarter < quarterCount; ++quarter)
            for (int before = 0; before < Material::countLimit; ++before)
                for (unsigned bits = 0; bits < quarterValues; ++bits)
                    steps[side][quarter][before][bits] = rankStep(side, quarter, before, bits);
    return steps;
}();

std::span<const SquareSet> combinationsOf(int size) {
    static std::array<std::vector<SquareSet>, Material::countLimit> lists;
    static std::array<std::once_flag, Material::countLimit> listed;
    std::call_once(listed[size], [size] { lists[size] = listCombinations(size); });
    return lists[size];
}

} // namespace shashki
