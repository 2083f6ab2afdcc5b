#pragma once

// Judges the moves of a game by the winning chance that each gave away. docs/review.md has the method.

#include "game/notes.h"
#include "search/engine.h"

#include <QString>

namespace shashki {

struct Cause;

enum class Judgement : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder, Forced, Book };

constexpr bool isBlamed(Judgement judgement) {
    return judgement == Judgement::Inaccuracy || judgement == Judgement::Mistake ||
           judgement == Judgement::Blunder;
}

/// `?!`, `?` or `??` for a blamed move; otherwise none.
Mark markOf(Judgement judgement);
/// The word in files and in JSON: "inaccuracy".
QString judgementKey(Judgement judgement);
std::optional<Judgement> judgementFromKey(const QString& key);
/// Translated: "Inaccuracy".
QString judgementName(Judgement judgement);

struct ReviewedMove {
    /// From 1.
    int ply;
    Side mover;
    Move move;
    Judgement judgement;
    /// What the played move is worth to the mover: the next move's best score, from the other side.
    Score score;
    /// Its score is for the mover too, and is never below `score`.
    ScoredLine best;
    /// The best play after `move`. A stored review has it only for a blamed move.
    std::vector<Move> reply;
    /// Both scores are the endgame tables' own.
    bool isByTables = false;
    /// Of a blamed move, if one was found; see cause.h.
    std::shared_ptr<const Cause> cause;
    /// A cause was looked for. It was not in a review that an earlier release stored.
    bool isExamined = true;
    Variant variant = Variant::Russian;

    /// The share of the point that the move gave away, from 0 to 1.
    double lostChance() const;
    /// Whether it gave away enough of the point to be worth training.
    bool mattered() const;
    /// The mover's share of the point after the move.
    double ownChance() const;
    /// White's share of the point after the move, for a graph.
    double whiteChance() const;
    double whiteChanceBefore() const;
};

struct ReviewOptions {
    /// The effort for a ply, of which an average one takes about half. It is turned into a count of nodes,
    /// and no clock is read.
    Milliseconds moveTime{140};
    /// No search goes deeper.
    std::optional<int> depth;
    DrawRules drawRules = DrawRules::Standard;
    /// Whether a move is known opening theory. Called on the reviewing thread; may be empty.
    std::function<bool(const Position&, Move)> isBookMove;
    /// The review is the same with any number.
    int threads = 1;
};

struct Review {
    /// In the order of the game.
    std::vector<ReviewedMove> moves;

    /// From 0 to 100, over the moves where `side` had a choice of its own. 100 if there was none.
    double accuracy(Side side) const;
    int count(Side side, Judgement judgement) const;
    /// The blamed moves of every kind.
    int errors(Side side) const;
};

/// The sum of several reviews.
struct ReviewTally {
    /// A game counts once for each side that was added.
    int games = 0;
    double accuracySum = 0;
    int inaccuracies = 0;
    int mistakes = 0;
    int blunders = 0;

    void add(const Review& review, Side side);
    /// The mean over the games, of which there must be one.
    double accuracy() const { return accuracySum / games; }
};

/// How far a review is with its first look at each position, or with a later look at the doubtful ones.
struct ReviewProgress {
    bool isFirstLook = true;
    int done = 0;
    int total = 0;
};

/// With an engine of these options, a move is judged alike on every run and every machine.
EngineOptions reviewEngineOptions(std::shared_ptr<const Tables> tables);

/// Judges a legal `move` at the end of `before`. The engine forgets what it has learned.
/// Nothing if it was stopped.
std::optional<ReviewedMove> reviewMove(Engine& engine, const Line& before, Move move,
                                       const ReviewOptions& options = {}, const std::stop_token& stop = {});

/// Has no moves if it was stopped. `onProgress` is called on any of the threads, by one at a time.
Review reviewGame(Engine& engine, const Line& game, const ReviewOptions& options = {},
                  const std::stop_token& stop = {},
                  const std::function<void(const ReviewProgress&)>& onProgress = {});

} // namespace shashki
