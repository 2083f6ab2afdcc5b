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

} // namespace

std::span<const SquareSet> combinationsOf(int size) {
    static std::array<std::vector<SquareSet>, maxTablePieces> lists;
    static std::array<std::once_flag, maxTablePieces> listed;
    std::call_once(listed[size], [size] { lists[size] = listCombinations(size); });
    return lists[size];
}

} // namespace shashki
