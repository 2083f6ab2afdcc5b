#pragma once

// Judges the moves of a game by the winning chance that each gave away. docs/review.md has the method.

#include "game/game_tree.h"
#include "search/engine.h"

#include <QString>

namespace shashki {

enum class Judgement : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder, Forced, Book };

constexpr bool isBlamed(Judgement judgement) {
    return judgement == Judgement::Inaccuracy || judgement == Judgement::Mistake ||
           judgement == Judgement::Blunder;
}

/// `?!`, `?` or `??` for a blamed move; otherwise none.
Mark markOf(Judgement judgement);
/// Translated: "Inaccuracy".
QString judgementName(Judgement judgement);

struct ReviewedMove {
    /// From 1.
    int ply;
    Side mover;
    Move move;
    Judgement judgement;
    /// What the played move is worth to the mover.
    Score score;
    /// Its score is for the mover too, and is never below `score`.
    ScoredLine best;

    /// The share of the point that the move gave away, from 0 to 1.
    double lostChance() const;
    /// White's share of the point after the move, for a graph.
    double whiteChance() const;
};

struct ReviewOptions {
    /// The most that is spent on one ply. The default keeps 60 plies within 10 s.
    Milliseconds moveTime{140};
    /// A limit that, unlike time, gives the same review on every run.
    std::optional<int> depth;
    DrawRules drawRules = DrawRules::Standard;
    /// Whether a move is known opening theory. Called on the reviewing thread; may be empty.
    std::function<bool(const Position&, Move)> isBookMove;
};

struct Review {
    /// In the order of the game; only its beginning if the review was stopped.
    std::vector<ReviewedMove> moves;

    /// From 0 to 100, over the moves where `side` had a choice of its own. 100 if there was none.
    double accuracy(Side side) const;
    int count(Side side, Judgement judgement) const;
};

/// Judges a legal `move` at the end of `before`, with the engine's tables where they reach.
/// Nothing if it was stopped.
std::optional<ReviewedMove> reviewMove(Engine& engine, const Line& before, Move move,
                                       const ReviewOptions& options = {}, const std::stop_token& stop = {});

/// `onMove` is called on this thread as each move is judged.
Review reviewGame(Engine& engine, const Line& game, const ReviewOptions& options = {},
                  const std::stop_token& stop = {},
                  const std::function<void(const ReviewedMove&)>& onMove = {});

/// Marks a blamed move, which is `node` of the tree, and adds the better line as a variation.
/// Marks and comments that are there already stay as they are.
void annotate(GameTree& tree, NodeId node, const ReviewedMove& reviewed);
/// The same for each move of a review of the tree's main line.
void annotate(GameTree& tree, const Review& review);

} // namespace shashki
