#include "lines/evaluation_bar.h"

#include "eval/win_chance.h"
#include "lines/side_colours.h"
#include "widgets/language.h"
#include "widgets/theme.h"
#include "wording/wording.h"

#include <QPainter>

namespace shashki {

EvaluationBar::EvaluationBar(const BoardWidget& board) : board_(board) {
    share_.setStartValue(0.5);
    share_.setEndValue(0.5);
    share_.setEasingCurve(QEasingCurve::OutCubic);
    keepTranslated(this, [this] { setAccessibleName(tr("Evaluation")); });
    connect(&share_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&board, &BoardWidget::lookChanged, this, qOverload<>(&QWidget::update));
}

void EvaluationBar::setScore(Score score, const Position& position) {
    setToolTip(scoreText(score, position.toMove()));
    const double share = winChance(position.toMove() == Side::White ? score : -score, position.variant());
    if (share == whiteShare())
        return;
    const QVariant now = share_.currentValue();
    share_.stop();
    share_.setStartValue(now);
    share_.setEndValue(share);
    share_.start();
}

QSize EvaluationBar::sizeHint() const {
    return {2 * gridStep, 2 * gridStep};
}

void EvaluationBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!board_.isFlipped())
        painter.setTransform(QTransform(1, 0, 0, -1, 0, height()));
    const QRectF bar = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    const auto fill = [&](Side side) {
        painter.setBrush(sideColours[side]);
        painter.drawRoundedRect(bar, 5, 5);
    };
    painter.setPen(palette().color(QPalette::Disabled, QPalette::Text));
    fill(Side::Black);
    painter.setClipRect(QRectF(0, 0, width(), height() * share_.currentValue().toDouble()));
    fill(Side::White);
    painter.setClipping(false);
    painter.fillRect(QRectF(0, height() / 2.0 - 1, width(), 2), palette().highlight());
}

} // namespace shashki
