#include "board/piece_art.h"

#include <QPainter>
#include <QPainterPath>

namespace shashki {
namespace {

// Lengths are in hundredths of a square, from its middle.
constexpr qreal discRadius = 38;
/// The board is seen from a little in front, so discs are slightly oval and show their edge.
constexpr qreal foreshortening = 0.94;
constexpr qreal discThickness = 7;

void enterCell(QPainter& painter, const QRectF& cell) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(cell.center());
    painter.scale(cell.width() / 100, cell.height() / 100 * foreshortening);
    painter.setPen(Qt::NoPen);
}

void fillDisc(QPainter& painter, qreal radius, const QBrush& brush) {
    painter.setBrush(brush);
    painter.drawEllipse(QPointF(), radius, radius);
}

/// Light falls from the upper left: a slope that faces it goes from `nearLight` to `farFromLight`.
QLinearGradient slope(qreal radius, const QColor& nearLight, const QColor& farFromLight) {
    QLinearGradient gradient(-0.5 * radius, -0.85 * radius, 0.5 * radius, 0.85 * radius);
    gradient.setColorAt(0, nearLight);
    gradient.setColorAt(1, farFromLight);
    return gradient;
}

void paintShadow(QPainter& painter, QPointF centre, qreal radius, qreal solidPart, int alpha) {
    QRadialGradient gradient(centre, radius);
    gradient.setColorAt(solidPart, QColor(0, 0, 0, alpha));
    gradient.setColorAt((1 + solidPart) / 2, QColor(0, 0, 0, alpha / 3));
    gradient.setColorAt(1, QColor(0, 0, 0, 0));
    painter.setBrush(gradient);
    painter.drawEllipse(centre, radius, radius);
}

/// The side of a disc whose top is centred on the origin.
void paintEdge(QPainter& painter, const PieceColours& colours) {
    const QRectF top(-discRadius, -discRadius, 2 * discRadius, 2 * discRadius);
    QPainterPath edge({discRadius, 0});
    edge.arcTo(top, 0, 180);
    edge.arcTo(top.translated(0, discThickness), 180, 180);
    edge.closeSubpath();
    QLinearGradient gradient(-discRadius, 0, discRadius, 0);
    gradient.setColorAt(0, colours.shaded);
    gradient.setColorAt(0.3, colours.body.darker(108));
    gradient.setColorAt(1, colours.shaded.darker(125));
    painter.setBrush(gradient);
    painter.setPen(QPen(colours.outline, 1.1));
    painter.drawPath(edge);
    painter.setPen(Qt::NoPen);
}

void paintGroove(QPainter& painter, qreal radius, const PieceColours& colours) {
    fillDisc(painter, radius, slope(radius, colours.shaded, colours.lit));
    fillDisc(painter, radius - 2.6, slope(radius, colours.lit, colours.shaded));
    fillDisc(painter, radius - 3.8, slope(radius, colours.body.lighter(106), colours.body));
}

void paintCrown(QPainter& painter, const PieceColours& colours) {
    fillDisc(painter, 29, slope(29, colours.shaded, colours.lit));
    fillDisc(painter, 27, slope(27, colours.inlay.lighter(118), colours.inlay.darker(118)));
    painter.setBrush(colours.crown);
    painter.drawPolygon(QPolygonF({{-13, 8}, {-17, -9}, {-7, -1}, {0, -14}, {7, -1}, {17, -9}, {13, 8}}));
    painter.drawRoundedRect(QRectF(-13, 10, 26, 4.5), 1.5, 1.5);
    for (const QPointF tip : {QPointF(-17, -10), QPointF(0, -15.5), QPointF(17, -10)})
        painter.drawEllipse(tip, 2.8, 2.8);
}

} // namespace

void paintPiece(QPainter& painter, const QRectF& cell, Kind kind, const PieceColours& colours) {
    painter.save();
    enterCell(painter, cell);
    const qreal drop = kind == Kind::King ? 2 : 0;
    paintShadow(painter, {1.5, 6 + drop / 2}, 46, 0.74, 120);
    painter.translate(0, drop - 4);
    paintEdge(painter, colours);
    if (kind == Kind::King) {
        painter.translate(0, -discThickness);
        paintEdge(painter, colours);
    }
    fillDisc(painter, discRadius - 0.5, slope(discRadius, colours.lit, colours.body));
    fillDisc(painter, discRadius - 2.5,
             slope(discRadius, colours.body.lighter(112), colours.body.darker(104)));
    if (kind == Kind::King) {
        paintCrown(painter, colours);
    } else {
        paintGroove(painter, 29.5, colours);
        paintGroove(painter, 20, colours);
        fillDisc(painter, 9, slope(9, colours.shaded, colours.lit));
        fillDisc(painter, 7, slope(7, colours.lit, colours.body.darker(108)));
    }
    painter.restore();
}

void paintLiftShadow(QPainter& painter, const QRectF& cell, qreal height) {
    painter.save();
    enterCell(painter, cell);
    paintShadow(painter, {5 * height, 6 + 10 * height}, 52, 0.5, static_cast<int>(90 * height));
    painter.restore();
}

} // namespace shashki
