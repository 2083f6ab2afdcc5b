#pragma once

// A review as it is kept between two runs of the program.

#include "coach/review.h"

#include <QJsonArray>

namespace shashki {

/// `review` is of the beginning of `game`.
QJsonArray toJson(const Review& review, const Line& game);

/// Reads as far as the entries are sound and fit `game`. The rest can be judged again.
Review reviewFromJson(const QJsonArray& json, const Line& game);

} // namespace shashki
