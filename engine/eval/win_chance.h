#pragma once

#include "rules/score.h"
#include "rules/variant.h"

namespace shashki {

/// The curve through which the networks of all variants are trained.
inline constexpr int trainingScale = 48;

/// The share of the point that the side with `score` can expect: 0 lost, 0.5 level, 1 won. At a score of
/// `scale` its odds are e to 1.
double chanceAtScale(Score score, int scale = trainingScale);

/// The same at the scale that `shashki-cli fit` gave for the variant's built-in network.
double winChance(Score score, Variant variant);

/// The score that promises as much in Russian draughts, for which all the words of a score are chosen.
Score russianEquivalent(Score score, Variant variant);

} // namespace shashki
