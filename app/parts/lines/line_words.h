#pragma once

// An engine's evaluation in words. Translated, and plain text.

#include "lines/live_analysis.h"
#include "rules/move_text.h"

namespace shashki {

/// A table result as the side to move sees it: "Win in 7", "Draw", "Loss".
QString verdictText(Score score);

/// The score of the best line, or how the game has ended.
QString headlineOf(const LiveAnalysis& analysis);

/// Where the score comes from: the depth and speed, or the tables.
QString detailOf(const LiveAnalysis& analysis);

/// "Only c3-d4" or "Without c3-d4, g3-h4"; empty while all moves are analysed.
QString candidatesText(const LiveAnalysis& analysis, Notation notation);

/// What a line keeps when it leaves the engine: "+0.35, depth 24".
QString lineNote(const Evaluation& evaluation, int row);

} // namespace shashki
