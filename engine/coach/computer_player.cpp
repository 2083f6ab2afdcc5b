#include "computer_player.h"

#include <cmath>

namespace shashki {
namespace {

/// A level below the strongest is defined by work, so it plays alike on every machine.
struct LevelStyle {
    int depth;
    std::uint64_t nodes;
    /// A move that scores this much below the best is e times less likely to be chosen.
    Score vagueness;
};

constexpr std::array<LevelStyle, numberOf(Level::Strongest) - 1> levelStyles{{
    {1, 1'000, Score(90)},
    {1, 1'000, Score(40)},
    {2, 2'000, Score(25)},
    {3, 4'000, Score(16)},
    {4, 8'000, Score(10)},
    {6, 16'000, Score(7)},
    {8, 40'000, Score(4)},
    {11, 120'000, Score(2)},
    {16, 600'000, Score(1)},
}};

/// Moves the line to play to the front: each is chosen with a weight that falls with its score.
void chooseAmong(std::vector<ScoredLine>& lines, Score vagueness, Random& random) {
    if (lines.empty() || lines.front().score.isDecisive())
        return;
    const Score best = lines.front().score;
    auto chosen = lines.begin();
    double total = 0;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const double weight = std::exp(static_cast<double>((line->score - best).value()) / vagueness.value());
        total += weight;
        if (random.chance(weight / total))
            chosen = line;
    }
    std::rotate(lines.begin(), chosen, chosen + 1);
}

} // namespace

SearchInfo chooseMove(Engine& engine, const Line& line, Level level, SearchLimits limits, Random& random,
                      const std::stop_token& stop, const ProgressCallback& onProgress) {
    limits.playing = true;
    if (level == Level::Strongest) {
        if (!limits.moveTime && !limits.clock && !limits.depth && !limits.nodes)
            limits.moveTime = defaultMoveTime;
        return engine.search(line, limits, stop, onProgress);
    }
    const LevelStyle& style = levelStyles[numberOf(level) - 1];
    limits.depth = std::min(style.depth, limits.depth.value_or(style.depth));
    limits.nodes = std::min(style.nodes, limits.nodes.value_or(style.nodes));
    limits.lines = MoveList::capacity;
    limits.useTables = false;
    SearchInfo result = engine.search(line, limits, stop, onProgress);
    chooseAmong(result.lines, style.vagueness, random);
    return result;
}

bool acceptsDraw(const Line& line, Score ownScore) {
    constexpr Score worse(-30);
    constexpr Score noBetter(10);
    constexpr int endingPieces = 12;
    constexpr int longGamePlies = 40;
    const bool playedOut = line.position().pieceCount() <= endingPieces || line.plies() >= longGamePlies;
    return ownScore <= (playedOut ? noBetter : worse);
}

} // namespace shashki
