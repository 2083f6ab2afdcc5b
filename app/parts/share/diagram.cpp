#include "share/diagram.h"

#include "board/board_painter.h"
#include "share/paragraph.h"

#include <QPainter>
#include <QPainterPath>

namespace shashki {
namespace {

BoardGeometry diagramGeometry(const QRectF& area, bool flipped) {
    // Print has no pixels for the squares to start on.
    constexpr qreal fineness = 64;
    const qreal inset = 0.025 * area.width();
    return {area.adjusted(inset, inset, -inset, -inset), flipped, fineness};
}

/// The lines are cut to the square by hand, because Qt's SVG has no clipping.
void addHatching(QPainterPath& lines, const QRectF& cell) {
    constexpr int linesToDiagonal = 6;
    for (int index = 1; index < 2 * linesToDiagonal; ++index) {
        const qreal reach = cell.width() * index / linesToDiagonal;
        const qreal along = std::min(reach, cell.width());
        lines.moveTo(cell.topLeft() + QPointF(reach - along, along));
        lines.lineTo(cell.topLeft() + QPointF(along, reach - along));
    }
}

void paintSquares(QPainter& painter, const BoardGeometry& geometry) {
    QPainterPath hatching;
    for (const Square square : SquareSet::board())
        addHatching(hatching, geometry.rectOf(square));
    painter.strokePath(hatching, QPen(Qt::black, 0.02 * geometry.cell(), Qt::SolidLine, Qt::FlatCap));

    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::black, 0.02 * geometry.cell(), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(geometry.field());
    const qreal gap = 0.08 * geometry.cell();
    painter.setPen(QPen(Qt::black, 0.06 * geometry.cell(), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(geometry.field().adjusted(-gap, -gap, gap, gap));
}

void paintLettersAndDigits(QPainter& painter, const BoardGeometry& geometry) {
    const qreal cell = geometry.cell();
    painter.setFont(bookFont(qRound(0.34 * cell)));
    painter.setPen(Qt::black);
    for (int index = 0; index < 8; ++index) {
        const QRectF square = geometry.rectOf(index, index);
        painter.drawText(QRectF(square.left(), geometry.field().bottom() + 0.1 * cell, cell, 0.44 * cell),
                         Qt::AlignCenter | Qt::TextDontClip, QChar('a' + index));
        painter.drawText(QRectF(geometry.field().left() - 0.54 * cell, square.top(), 0.4 * cell, cell),
                         Qt::AlignCenter | Qt::TextDontClip, QChar('1' + index));
    }
}

BoardMarks inGrey(BoardMarks marks) {
    // It shows on both a black and a white piece.
    constexpr QColor grey(96, 96, 96);
    for (Arrow& arrow : marks.arrows)
        arrow.colour = grey;
    for (MarkedSquare& square : marks.squares)
        square.colour = grey;
    return marks;
}

// Lengths are in hundredths of a square.
constexpr qreal flatRadius = 38;
constexpr qreal flatRise = 26;
constexpr qreal flatThickness = 15;

/// The outline of a disc `thickness` high, whose top is centred on the origin.
QPainterPath discOutline(qreal thickness) {
    const QRectF top(-flatRadius, -flatRise, 2 * flatRadius, 2 * flatRise);
    QPainterPath outline({flatRadius, 0});
    outline.arcTo(top, 0, 180);
    outline.arcTo(top.translated(0, thickness), 180, 180);
    outline.closeSubpath();
    return outline;
}

} // namespace

QRectF diagramField(const QRectF& area) {
    return diagramGeometry(area, false).field();
}

void paintDiagram(QPainter& painter, const QRectF& area, const Diagram& diagram) {
    const BoardGeometry geometry = diagramGeometry(area, diagram.flipped);
    painter.save();
    BoardPainter board(painter, geometry, {.lastMove = Qt::transparent});
    paintSquares(painter, geometry);
    if (diagram.coordinates)
        paintLettersAndDigits(painter, geometry);
    board.paintScene({.position = diagram.position, .marks = inGrey(diagram.marks)},
                     [&painter](const QRectF& cell, Piece piece) { paintFlatPiece(painter, cell, piece); });
    painter.restore();
}

void paintFlatPiece(QPainter& painter, const QRectF& cell, Piece piece) {
    const bool white = piece.side == Side::White;
    const int discs = piece.kind == Kind::King ? 2 : 1;
    const QPainterPath outline = discOutline(discs * flatThickness);
    painter.save();
    painter.translate(cell.center());
    painter.scale(cell.width() / 100, cell.height() / 100);
    painter.translate(0, -discs * flatThickness / 2);

    // A white rim parts the piece from the hatching.
    painter.strokePath(outline, QPen(Qt::white, 14));
    painter.setPen(QPen(Qt::black, 4));
    painter.setBrush(white ? Qt::white : Qt::black);
    painter.drawPath(outline);

    painter.setPen(QPen(white ? Qt::black : Qt::white, 3, Qt::SolidLine, Qt::FlatCap));
    painter.setBrush(Qt::NoBrush);
    for (int disc = 0; disc < discs; ++disc) {
        const QRectF top(-flatRadius, disc * flatThickness - flatRise, 2 * flatRadius, 2 * flatRise);
        painter.drawArc(top, 188 * 16, 164 * 16);
    }
    if (piece.kind == Kind::King) {
        painter.setBrush(painter.pen().color());
        painter.setPen(Qt::NoPen);
        painter.drawPolygon(
            QPolygonF({{-16, 13}, {-22, -11}, {-9, -1}, {0, -17}, {9, -1}, {22, -11}, {16, 13}}));
    } else {
        painter.drawEllipse(QPointF(), 0.56 * flatRadius, 0.52 * flatRise);
    }
    painter.restore();
}

} // namespace shashki
