#pragma once

// The results of a match, for people and as JSON.

#include "match/match.h"

#include <QJsonObject>

namespace shashki {

/// `index` is 0 or 1, the game's place in its pair; `number` counts the match's games from 1.
QJsonObject matchGameJson(const MatchPlan& plan, const MatchGame& game, int index, int number);

/// One line on how the match stands.
QString matchStanding(const MatchPlan& plan, const MatchTally& tally);

QString matchSummary(const MatchPlan& plan, const MatchTally& tally);
QJsonObject matchSummaryJson(const MatchPlan& plan, const MatchTally& tally);

} // namespace shashki
