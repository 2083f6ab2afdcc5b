#include "place/verdict_sign.h"

#include "board/board_scene.h"

#include <QPainter>

namespace shashki {

void paintVerdictSign(QPainter& painter, const QRectF& area, Tone tone) {
    const bool good = tone == Tone::Good;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale(area.width() / 20, area.height() / 20);
    painter.setPen(Qt::NoPen);
    painter.setBrush(good ? markColour::green : markColour::red);
    painter.drawEllipse(QPointF(), 10, 10);
    painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (good) {
        painter.drawPolyline(QPolygonF({{-4.5, 0.5}, {-1.5, 3.5}, {4.5, -3.5}}));
    } else {
        painter.drawLine(QLineF(-3.5, -3.5, 3.5, 3.5));
        painter.drawLine(QLineF(-3.5, 3.5, 3.5, -3.5));
    }
    painter.restore();
}

VerdictSign::VerdictSign() {
    const int side = fontMetrics().height() + 2;
    setFixedSize(side, side);
}

void VerdictSign::setTone(Tone tone) {
    tone_ = tone;
    setHidden(tone == Tone::Plain);
    update();
}

void VerdictSign::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintVerdictSign(painter, rect(), tone_);
}

} // namespace shashki
