#include "lines/result_bar.h"

#include "widgets/language.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QPainterPath>

namespace shashki {
namespace {

/// The longest of a share's spellings that `width` has room for.
QString shareLabel(const QFontMetricsF& metrics, qreal width, const QString& result, double share) {
    const QString figure = QString::number(qRound(100 * share));
    for (const QString& label : QStringList{result + "  " + figure + '%', figure + '%', figure})
        if (metrics.horizontalAdvance(label) + 4 <= width)
            return label;
    return {};
}

/// A thin line in other colours and without figures, so that nobody takes it for games.
void paintEstimate(QPainter& painter, const QRectF& area, const GameTally& percents) {
    if (percents.games == 0)
        return;
    const auto share = [&](int part) { return QSizeF(area.width() * part / percents.games, area.height()); };
    const QColor tint = QApplication::palette().color(QPalette::Link);
    painter.fillRect(area, QApplication::palette().color(QPalette::Button));
    painter.fillRect(QRectF(area.topLeft(), share(percents.whiteWins)), tint.lighter(170));
    QRectF black({}, share(percents.blackWins));
    black.moveTopRight(area.topRight());
    painter.fillRect(black, tint.darker(130));
}

/// As a hundred games. `shares` are for `toMove`.
GameTally percentsOf(const OutcomeShares& shares, Side toMove) {
    const auto [white, draws, black] = (toMove == Side::White ? shares : shares.reversed()).inPartsOf(100);
    return {100, white, draws, black};
}

} // namespace

void paintResultBar(QPainter& painter, const QRectF& area, const GameTally& tally) {
    const std::array counts{tally.whiteWins, tally.draws, tally.blackWins};
    const double total = static_cast<double>(counts[0]) + counts[1] + counts[2];
    if (total == 0)
        return;
    const std::array colours{QColor(0xF4, 0xEF, 0xE4), QColor(0xA3, 0xA1, 0x9C), QColor(0x2E, 0x2B, 0x29)};
    const std::array<QString, 3> results{"1–0", "½–½", "0–1"};
    const QRectF bar = area.adjusted(0.5, 0.5, -0.5, -0.5);
    QPainterPath outline;
    outline.addRoundedRect(bar, 3, 3);
    painter.save();
    QFont small = painter.font();
    small.setPixelSize(std::max(9, qRound(0.7 * bar.height())));
    painter.setFont(small);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipPath(outline, Qt::IntersectClip);
    QRectF part(bar.topLeft(), QSizeF(0, bar.height()));
    for (std::size_t each = 0; each < counts.size(); ++each) {
        const double share = counts[each] / total;
        part = {part.topRight(), QSizeF(bar.width() * share, bar.height())};
        painter.fillRect(part, colours[each]);
        painter.setPen(each == 2 ? colours.front() : QColor(Qt::black));
        painter.drawText(part, Qt::AlignCenter,
                         shareLabel(painter.fontMetrics(), part.width(), results[each], share));
    }
    painter.setClipping(false);
    painter.strokePath(outline, colours[1]);
    painter.restore();
}

QString resultCountsText(const GameTally& tally) {
    return Tr::tr("White wins: %1, draws: %2, Black wins: %3")
        .arg(tally.whiteWins)
        .arg(tally.draws)
        .arg(tally.blackWins);
}

QString outcomesText(const OutcomeShares& shares, Side toMove) {
    const GameTally percents = percentsOf(shares, toMove);
    return OutcomeBar::tr("Estimate for strong players: White wins %1%, draw %2%, Black wins %3%")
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
    const QRect area(0, (height() - fontMetrics().height()) / 2 - 2, width() - gridStep / 2,
                     fontMetrics().height());
    const QString words = tr("estimate: a draw in %1%").arg(percents_.draws);
    const QString figure = "≈ ½–½ " + QString::number(percents_.draws) + '%';
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(area, Qt::AlignVCenter,
                     fontMetrics().horizontalAdvance(words) <= area.width() ? words : figure);
    paintEstimate(painter, QRect(0, area.bottom() + 1, area.width(), 3), percents_);
}

} // namespace shashki
