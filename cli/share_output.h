#pragma once

#include "eval/outcome_shares.h"

#include <QJsonArray>

namespace shashki {

/// [win, draw, loss] in thousandths, which add up to 1.
QJsonArray sharesJson(const OutcomeShares& shares);

/// "12-85-3": whole percentages, which add up to 100.
QString sharesText(const OutcomeShares& shares);

} // namespace shashki
