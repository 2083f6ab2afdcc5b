#pragma once

// What is kept of one position, and how a search or a following position changes it. docs/kept-analysis.md
// has the rules in words.

#include "proof/result_bounds.h"
#include "search/kept_scores.h"
#include "search/search_types.h"

namespace shashki {

struct KeptLine {
    Score score;
    /// Never empty.
    std::vector<Move> moves;
    /// Of the deepest search behind the score, counting the plies to where that search began.
    int depth = 0;
    /// Both are `score`, unless a position further on is unsettled. The score then lies between them.
    Score low = score;
    Score high = score;

    bool isInDoubt() const { return low != high; }
    bool operator==(const KeptLine&) const = default;
};

inline bool isProvenDraw(const ResultBounds& bounds) {
    return bounds.isExact() && bounds.atLeast == TableResult::Draw;
}

/// Not if a move count has cut one of its wins short, which a kept line could not say.
bool isKeepable(const SearchInfo& found);

/// With no lines it only marks the way between two kept positions.
struct KeptPosition {
    /// Longer lines are kept that far.
    static constexpr int mostPlies = 40;

    CountedPosition at;
    /// Best first.
    std::vector<KeptLine> lines;
    /// Of the deepest search of all its moves; 0 if there was none.
    int depth = 0;
    /// Of the longest search that began here.
    std::uint64_t nodes = 0;
    /// No move that `lines` lack scores more.
    Score rest = Score::infinity();
    /// Its estimates are another network's, or were made without tables that have been built since.
    bool isOutdated = false;

    /// Whether the first line's score is the position's. It is not once its moves have been refuted, until a
    /// search has looked for better ones.
    bool isSettled() const;
    /// Settled, and either a win or a loss, or the estimate of the engine as it is now.
    bool isCurrent() const { return isSettled() && (!isOutdated || lines.front().score.isDecisive()); }
    /// Its first `count` lines, as a search would give them. Nothing if a move that it lacks may be better.
    std::optional<SearchInfo> asSearched(int count) const;

    /// `found` is a search of all the moves.
    void takeSearch(const SearchInfo& found);
    /// `next` is what is kept after `move`.
    void takeReply(Move move, const KeptPosition& next);
    /// The position after `move` is a proven draw.
    void takeDraw(Move move);

    bool operator==(const KeptPosition&) const = default;
};

} // namespace shashki
