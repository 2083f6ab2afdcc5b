#include "cli/share_output.h"

namespace shashki {

QJsonArray sharesJson(const OutcomeShares& shares) {
    const auto [win, draw, loss] = shares.inPartsOf(1000);
    return {win / 1000.0, draw / 1000.0, loss / 1000.0};
}

QString sharesText(const OutcomeShares& shares) {
    const auto [win, draw, loss] = shares.inPartsOf(100);
    return QString("%1-%2-%3").arg(win).arg(draw).arg(loss);
}

} // namespace shashki
