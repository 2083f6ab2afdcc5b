#include "match/match_tally.h"

namespace shashki {
namespace {

void addEffort(Effort& effort, const EngineAnswer& move) {
    if (move.forced)
        return;
    ++effort.moves;
    effort.time += move.time;
    effort.longest = std::max(effort.longest, move.time);
    effort.nodes += move.nodes;
    effort.depthSum += move.depth;
}

} // namespace

double Effort::millisecondsPerMove() const {
    return moves == 0 ? 0 : time.count() / 1000.0 / moves;
}

double Effort::meanDepth() const {
    return moves == 0 ? 0 : static_cast<double>(depthSum) / moves;
}

double Effort::nodesPerSecond() const {
    return time.count() == 0 ? 0 : nodes * 1e6 / time.count();
}

void MatchTally::add(const GamePair& pair) {
    int halfPoints = 0;
    for (const int index : {0, 1}) {
        const MatchGame& game = pair[index];
        for (int ply = 0; ply < game.line.plies(); ++ply)
            addEffort(efforts[entrantOf(index, game.line.positionAt(ply).toMove())], game.answers[ply]);

        const std::optional<Side> winner = winnerOf(game.result());
        if (!winner) {
            ++draws;
            ++halfPoints;
            continue;
        }
        const bool firstWon = entrantOf(index, *winner) == 0;
        ++(firstWon ? wins : losses);
        halfPoints += firstWon ? 2 : 0;
        efforts[firstWon ? 1 : 0].forfeits += game.fault ? 1 : 0;
    }
    ++pairs.byHalfPoints[halfPoints];
}

} // namespace shashki
