#include "lines/outcome_bar.h"

#include "lines/result_bar.h"
#include "widgets/theme.h"

#include <QPainter>

namespace shashki {

GameTally percentsOf(const OutcomeShares& shares, Side toMove) {
    const auto [white, draws, black] = (toMove == Side::White ? shares : shares.reversed()).inPartsOf(100);
    return {100, white, draws, black};
}

QString outcomesText(const OutcomeShares& shares, Side toMove) {
    const GameTally percents = percentsOf(shares, toMove);
    return OutcomeBar::tr("Between strong players: White wins %1%, draw %2%, Black wins %3%")
        .arg(QString::number(percents.whiteWins), QString::number(percents.draws),
             QString::number(percents.blackWins));
}

void OutcomeBar::setShares(const OutcomeShares& shares, Side toMove) {
    percents_ = percentsOf(shares, toMove);
    setToolTip(outcomesText(shares, toMove));
    setAccessibleName(toolTip());
    update();
}

void OutcomeBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int barHeight = fontMetrics().height();
    paintResultBar(painter, QRect(0, (height() - barHeight) / 2, width() - gridStep / 2, barHeight),
                   percents_);
}

} // namespace shashki
