#pragma once

// A review's verdicts as the window shows them. Translated, and plain text.

#include "coach/explanation.h"
#include "notation/notation_view.h"
#include "review/game_review.h"

namespace shashki {

/// Nothing unless the move on `node` is blamed.
std::optional<Explanation> explanationOf(const GameTree& tree, NodeId node, const ReviewedMove& verdict);

/// "12… b6-a5 — mistake (+0.60). Better was f6-g5 (+0.10)." for `verdict`, which is on `node`.
QString verdictSentence(const GameTree& tree, NodeId node, const ReviewedMove& verdict, Notation notation);

/// A score and a judgement for each judged move.
std::map<NodeId, NotationView::Remark> remarksOf(const GameReview& review);

} // namespace shashki
