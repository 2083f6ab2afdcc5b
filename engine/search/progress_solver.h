#pragma once

#include "rules/line.h"
#include "rules/zobrist.h"
#include "tables/tables.h"

#include <functional>

namespace shashki {

/// Finds how soon the winner of a table position can force *progress*: a capture or a move of a man, by
/// either side, that keeps the win, or the end of the game. Until then only kings move, so this is a small
/// game of its own, whose exits the tables decide. What is learned of it is kept from move to move.
class ProgressSolver {
public:
    /// Turns to the last position of `game`, whose repetitions count. `mustStop` is asked now and then, with
    /// the positions visited since this call.
    void begin(const Tables& tables, const Line& game, DrawRules rules,
               std::function<bool(std::uint64_t)> mustStop);

    /// Whether `winner` forces progress within so many plies, of which `move` is the first. It is quickest
    /// to ask for one ply more each time. False once isAborted().
    bool progresses(Move move, Side winner, int plies);
    /// The best play from `move` up to the progress, which is exactly `plies` away.
    std::vector<Move> wayToProgress(Move move, Side winner, int plies);

    /// It was told to stop, or a table is missing.
    bool isAborted() const { return aborted_; }

private:
    /// What is known of the plies from a position to progress.
    struct Bounds {
        static constexpr std::uint8_t never = 255;

        std::uint64_t check : 48 = 0;
        std::uint64_t moreThan : 8 = 0;
        std::uint64_t atMost : 8 = never;
    };

    bool leadsToProgress(const Position& position, Key key, Move move, int plies);
    bool forces(const Position& position, Key key, int plies);
    bool winnerForces(const Position& position, Key key, int plies);
    bool loserYields(const Position& position, Key key, int plies);
    bool isWon(const Position& position);

    std::span<Bounds> bucketOf(Key key);
    Bounds recall(Key key);
    void remember(Key key, Bounds bounds);
    Key rootKey(Side winner);
    int& refugeCount(const Position& position);

    const Tables* tables_ = nullptr;
    Position root_;
    DrawRules rules_ = DrawRules::Standard;
    Side winner_ = Side::White;
    /// Positions that have stood twice, so that coming back to one draws.
    std::vector<Position> barred_;

    std::function<bool(std::uint64_t)> mustStop_;
    std::uint64_t visited_ = 0;
    bool aborted_ = false;

    std::vector<Bounds> known_;
    std::size_t stored_ = 0;
    /// By the loser's squares: how often they have held out.
    std::vector<int> refuges_;
};

/// The plies of kings' moves that are left to `game` before a count draws it. Under DrawRules::RepetitionOnly
/// it is more than any win takes.
int pliesForProgress(const Line& game, DrawRules rules);

/// A capture or a move of a man.
constexpr bool isProgress(const Position& position, Move move) {
    return move.isCapture() || !position.kings().contains(move.from());
}

} // namespace shashki
