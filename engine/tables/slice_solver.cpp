#include "tables/slice_solver.h"

#include "tables/king_game.h"

namespace shashki {
namespace {

constexpr int lastManRank = 6;

/// Steps that the men of both sides can still make without being crowned.
int stepsLeft(const MenPlacement& men) {
    int steps = 0;
    for (const Square square : men.own)
        steps += lastManRank - rankOf(square);
    for (const Square square : men.their)
        steps += rankOf(square) - 1;
    return steps;
}

/// A step of a man leads from one stage to the one before it, so the king games of a stage do not
/// depend on each other.
std::vector<std::vector<MenPlacement>> stagesOf(const SliceIndex& index) {
    const Material& material = index.material();
    // With the same material on both sides, a placement and its mirror image are one king game.
    const bool isOwnTwin = material == material.swapped();
    std::vector<std::vector<MenPlacement>> stages((material.men + material.theirMen) * lastManRank + 1);
    for (const MenPlacement& men : index.menPlacements())
        if (!isOwnTwin || men.own.bits() <= men.mirrored().own.bits())
            stages[stepsLeft(men)].push_back(men);
    return stages;
}

} // namespace

bool solveSlices(const Material& material, SliceSet& slices, const Workers& workers,
                 const std::function<void(std::uint64_t)>& onSolved) {
    const SliceIndex& index = slices.add(material).index();
    if (material != material.swapped())
        slices.add(material.swapped());

    std::vector<std::unique_ptr<KingGame>> games(workers.threads);
    for (const std::vector<MenPlacement>& stage : stagesOf(index)) {
        const bool finished = workers.forEach(stage.size(), [&](std::size_t item, int worker) {
            if (!games[worker])
                games[worker] = std::make_unique<KingGame>(slices, material);
            games[worker]->solve(stage[item], workers.stop);
        });
        if (!finished)
            return false;
        onSolved(2 * stage.size() * index.kingPlacements());
    }
    return true;
}

} // namespace shashki
