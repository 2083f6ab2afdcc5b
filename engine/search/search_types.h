#pragma once

// What goes into a search and what comes out of it.

#include "rules/draw_counters.h"
#include "rules/score.h"

#include <chrono>
#include <functional>

namespace shashki {

using Milliseconds = std::chrono::milliseconds;
using Microseconds = std::chrono::microseconds;

class KeptScores;

inline constexpr int maxSearchDepth = 120;

/// The clock of the side to move.
struct TimeBudget {
    Milliseconds remaining{};
    Milliseconds increment{};
    /// Moves until the clock is topped up; nothing if it has to last the game.
    std::optional<int> movesToGo;
};

/// A search ends at the first limit that it meets. With none it goes on until it is stopped or has
/// nothing left to find.
struct SearchLimits {
    std::optional<Microseconds> moveTime;
    std::optional<TimeBudget> clock;
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    /// How many of the best moves get an exact score and a line.
    int lines = 1;
    /// A move is wanted rather than an opinion: an only move or a table move is returned at once.
    bool playing = false;
    /// Time does not count, and the search does not return, until Engine::ponderHit() or a stop.
    bool ponder = false;
    DrawRules drawRules = DrawRules::Standard;
    /// Off leaves the engine's endgame tables aside.
    bool useTables = true;
    /// Search only these legal moves; all, if empty.
    std::vector<Move> onlyMoves;
    /// Earlier analysis, which stands in for any shallower search of its positions. May be null.
    const KeptScores* kept = nullptr;
};

struct ScoredLine {
    Score score;
    /// Never empty.
    std::vector<Move> moves;
    /// Set where `score` is a draw only because of the draw rules: what it would be without them.
    std::optional<Score> inTheory;
    /// Of a table win or loss: the plies, the first move included, until the winner has forced a capture or a
    /// move of a man.
    std::optional<int> progressPlies;
};

struct SearchInfo {
    int depth = 0;
    std::uint64_t nodes = 0;
    Microseconds elapsed{};
    /// Best first. Empty only if there is no legal move, however early the search is stopped.
    std::vector<ScoredLine> lines;
    /// What having no move is worth.
    Score endScore = Score::lossIn(0);

    std::optional<Move> best() const {
        return lines.empty() ? std::nullopt : std::optional(lines.front().moves.front());
    }
    Score score() const { return lines.empty() ? endScore : lines.front().score; }
    std::uint64_t nodesPerSecond() const {
        return nodes * 1'000'000 / static_cast<std::uint64_t>(std::max<std::int64_t>(1, elapsed.count()));
    }
};

/// Called on the searching thread, at most ten times a second.
using ProgressCallback = std::function<void(const SearchInfo&)>;

} // namespace shashki
