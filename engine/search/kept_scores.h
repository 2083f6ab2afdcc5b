#pragma once

// What earlier analysis hands to a search.

#include "rules/line.h"
#include "rules/score.h"
#include "rules/zobrist.h"

#include <bitset>
#include <unordered_map>

namespace shashki {

/// A position with the move counts that bear on its score. Counts that no clause reads there are zero, so
/// that most routes to a position give the same one.
class CountedPosition {
public:
    explicit CountedPosition(const Position& position, DrawCounters counters = {},
                             DrawRules rules = DrawRules::Standard);

    /// The end of `line`. Nothing if its score depends on more: on a repetition that has begun, or on the
    /// game having gone past a count.
    static std::optional<CountedPosition> endOf(const Line& line, DrawRules rules);

    const Position& position() const { return position_; }
    DrawCounters counters() const { return counters_; }
    DrawRules rules() const { return rules_; }

    CountedPosition after(Move move) const;
    /// A count has ended the game.
    bool isDrawn() const { return pliesUntilDrawn(position_, counters_, rules_) == 0; }
    /// The counts have run for a few moves at most, which an estimate does not feel.
    bool hasYoungCounts() const;

    bool operator==(const CountedPosition&) const = default;

private:
    Position position_;
    DrawCounters counters_;
    DrawRules rules_;
};

struct KeptScore {
    CountedPosition at;
    Score score;
    /// It stands in for a search of up to so many plies.
    int depth = 0;
    /// The best line; may be empty.
    std::vector<Move> moves;
};

/// The scores of positions near a search's root. All its threads read them.
class KeptScores {
public:
    void add(KeptScore kept);
    std::size_t size() const { return scores_.size(); }

    /// A quick test: when it is false, find() gives null.
    bool mayHave(Key key) const { return filter_[static_cast<std::size_t>(key) % filterBits]; }
    const KeptScore* find(const Position& position, DrawCounters counters) const;

private:
    static constexpr std::size_t filterBits = std::size_t{1} << 17;

    std::bitset<filterBits> filter_;
    std::unordered_multimap<Key, KeptScore> scores_;
};

/// The score of a position, as it counts for the same side `plies` earlier: a win is so much further off.
constexpr Score furtherBy(Score score, int plies) {
    if (!score.isDecisive())
        return score;
    return score > Score::draw() ? score - Score(plies) : score + Score(plies);
}

} // namespace shashki
