#pragma once

#include "rules/line.h"
#include "rules/zobrist.h"

namespace shashki {

/// No line of the search is longer than this.
inline constexpr int maxPly = 200;

/// The positions from the last irreversible move of the game down to the node being searched, with
/// what the draw rules need to know of them. Ply 0 is the root.
class SearchPath {
public:
    void reset(const Line& line, DrawRules rules);

    const Position& position(int ply) const { return step(ply).position; }
    Key key(int ply) const { return step(ply).key; }
    DrawCounters counters(int ply) const { return step(ply).counters; }

    /// Makes the position after `move` at `ply` the one at `ply` + 1.
    [[gnu::always_inline]] void play(int ply, Move move) {
        const Step& from = step(ply);
        Step& to = steps_[root_ + ply + 1];
        to.position = from.position.after(move);
        to.key = keyAfter(from.key, from.position, move);
        // No count matters before there is a king, and the first crowning restarts them all.
        to.counters = from.position.kings().any() ? from.counters.after(from.position, move) : DrawCounters();
    }

    /// By repetition or by a move count. The caller has to let a win on the last ply stand.
    [[gnu::always_inline]] bool isDrawn(int ply) const {
        return step(ply).counters != DrawCounters() && (repeats(ply) || countRanOut(ply));
    }

private:
    struct Step {
        Position position;
        Key key{};
        DrawCounters counters;
    };

    const Step& step(int ply) const { return steps_[root_ + ply]; }
    bool repeats(int ply) const;
    bool countRanOut(int ply) const;

    std::vector<Step> steps_;
    int root_ = 0;
    DrawRules rules_ = DrawRules::Standard;
};

/// Whether a repetition, or a count that spares no win, has drawn `game`.
bool isDrawnByRule(const Line& game, DrawRules rules);

/// The positions of `game` that can come back and have stood twice, so that they would draw it.
std::vector<Position> repeatedPositions(const Line& game);

} // namespace shashki
