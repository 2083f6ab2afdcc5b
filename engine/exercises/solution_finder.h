#pragma once

#include "exercises/study_judge.h"

namespace shashki {

/// A main line for a study in which the goal can be reached: the solver's best moves against the most
/// stubborn defence, to the end of the game or for as long as the solver has only moves to find.
Line findSolution(StudyJudge& judge, const Position& start, Goal goal);

} // namespace shashki
