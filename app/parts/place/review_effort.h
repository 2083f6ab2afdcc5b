#pragma once

#include "coach/review.h"
#include "state/settings.h"

namespace shashki {

enum class ReviewEffort : std::uint8_t { Quick, Normal, Deep };

inline constexpr std::array allReviewEfforts{ReviewEffort::Quick, ReviewEffort::Normal, ReviewEffort::Deep};
inline constexpr ChoiceSetting<ReviewEffort, 3> reviewEffortSetting{
    "reviewEffort", ReviewEffort::Normal, {{"quick", "normal", "deep"}}};

/// With the shipped book as the theory.
ReviewOptions reviewOptionsFor(ReviewEffort effort);
/// Translated: "Quick".
QString effortName(ReviewEffort effort);
/// Translated: "about 10 s", for so many plies.
QString reviewTimeText(ReviewEffort effort, qint64 plies);

} // namespace shashki
