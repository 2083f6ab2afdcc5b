#pragma once

// The kept positions as a graph whose edges are the moves between them: what is learnt of one is backed up to
// all that lead to it, and a search is given those that follow its root.

#include "kept/kept_rows.h"

namespace shashki {

/// Keeps a search of `at`, the end of `line`, with the positions along its lines and the way to it. Of a
/// search of some moves only, those along its lines are all that is kept.
void addSearch(KeptRows& rows, const Line& line, const CountedPosition& at, const SearchInfo& found,
               bool isOfAllMoves);

void addProof(KeptRows& rows, const Position& position, const ResultBounds& bounds);

/// Of some hundreds of the positions after `root`: the nearest, and those behind unsettled ones.
void collectScores(KeptRows& rows, const CountedPosition& root, KeptScores& scores);

} // namespace shashki
