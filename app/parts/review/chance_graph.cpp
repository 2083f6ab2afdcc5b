#include "review/chance_graph.h"

#include "lines/side_colours.h"
#include "notation/mark_colours.h"
#include "notation/tree_layout.h"
#include "widgets/language.h"
#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace shashki {

ChanceGraph::ChanceGraph(GameDocument& document, const GameReview& review, const Settings& settings)
    : document_(document), review_(review), settings_(settings) {
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    keepTranslated(this, [this] { setAccessibleName(tr("Winning chances")); });
    connect(&document, &GameDocument::changed, this, qOverload<>(&QWidget::update));
    connect(&review, &GameReview::changed, this, qOverload<>(&QWidget::update));
}

QSize ChanceGraph::sizeHint() const {
    return {40 * gridStep, 16 * gridStep};
}

QSize ChanceGraph::minimumSizeHint() const {
    return {20 * gridStep, 7 * gridStep};
}

/// Leaves room for a whole dot at every edge.
QRectF ChanceGraph::plot() const {
    return QRectF(rect()).adjusted(5, 5, -5, -5);
}

qreal ChanceGraph::xOf(int ply) const {
    return plot().left() + plot().width() * ply / std::max<qreal>(1, review_.mainLine().size());
}

int ChanceGraph::plyAt(qreal x) const {
    const auto plies = static_cast<int>(review_.mainLine().size());
    return std::clamp(qRound((x - plot().left()) / plot().width() * plies), 0, plies);
}

QPointF ChanceGraph::pointOf(int ply) const {
    const ReviewedMove& move = review_.review().moves[std::max(0, ply - 1)];
    const double share = ply > 0 ? move.whiteChance() : move.whiteChanceBefore();
    return {xOf(ply), plot().bottom() - share * plot().height()};
}

void ChanceGraph::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void ChanceGraph::mouseMoveEvent(QMouseEvent* event) {
    const int ply = plyAt(event->position().x());
    const NodeId node = ply == 0 ? NodeId::Root : review_.mainLine()[ply - 1];
    if (event->buttons().testFlag(Qt::LeftButton))
        document_.goTo(node);
    if (std::exchange(pointedPly_, ply) == ply)
        return;
    const ReviewedMove* verdict = review_.verdictOn(node);
    QToolTip::showText(
        event->globalPosition().toPoint(),
        verdict ? tr("%1: White's chances are %2%")
                      .arg(numberedMoveText(document_.tree(), node, settings_.get(notationSetting)))
                      .arg(qRound(100 * verdict->whiteChance()))
                : QString(),
        this);
    update();
}

void ChanceGraph::leaveEvent(QEvent* /*event*/) {
    pointedPly_.reset();
    update();
}

void ChanceGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintShares(painter);

    const auto upright = [&](int ply, const QPen& pen) {
        painter.setPen(pen);
        painter.drawLine(QLineF(xOf(ply), 1, xOf(ply), height() - 1));
    };
    if (pointedPly_)
        upright(*pointedPly_, QPen(Qt::gray, 1));
    // From a variation, the cursor stands where that left the game.
    NodeId onMainLine = document_.current();
    while (document_.tree().nesting(onMainLine) > 0)
        onMainLine = document_.tree().parent(onMainLine);
    upright(document_.tree().ply(onMainLine), QPen(palette().highlight(), 2));

    painter.setPen(QPen(palette().base(), 1.2));
    for (const ReviewedMove& move : review_.review().moves) {
        if (isBlamed(move.judgement)) {
            painter.setBrush(colourOf(markOf(move.judgement)));
            painter.drawEllipse(pointOf(move.ply), 4.2, 4.2);
        }
    }
}

void ChanceGraph::paintShares(QPainter& painter) const {
    QPainterPath frame;
    frame.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    if (const auto judged = static_cast<int>(review_.review().moves.size()); judged > 0) {
        QPolygonF curve{{0, pointOf(0).y()}};
        for (int ply = 0; ply <= judged; ++ply)
            curve << pointOf(ply);
        if (review_.isComplete())
            curve << QPointF(width(), curve.back().y());
        for (const Side side : bothSides) {
            const qreal edge = side == Side::White ? height() : 0;
            QPainterPath share;
            share.addPolygon(QPolygonF(curve) << QPointF(curve.back().x(), edge) << QPointF(0, edge));
            painter.fillPath(share.intersected(frame), sideColours[side]);
        }
    }
    painter.strokePath(frame, palette().color(QPalette::Mid));
    painter.setPen(QPen(Qt::gray, 1, Qt::DotLine));
    painter.drawLine(QLineF(0, height() / 2.0, width(), height() / 2.0));
}

} // namespace shashki
