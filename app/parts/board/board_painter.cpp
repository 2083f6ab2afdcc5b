#include "board/board_painter.h"

#include "board/piece_art.h"
#include "platform/random.h"

#include <QPainter>
#include <QPainterPath>

namespace shashki {
namespace {

QColor withOpacity(QColor colour, float opacity) {
    colour.setAlphaF(colour.alphaF() * opacity);
    return colour;
}

void paintSign(QPainter& painter, const QRectF& cell, const MarkedSquare& mark) {
    if (mark.sign.isNull())
        return;
    const QRectF badge(cell.topLeft(), 0.36 * cell.size());
    painter.fillRect(badge, mark.colour.darker(160));
    QFont font = painter.font();
    font.setPixelSize(std::max(8, qRound(0.9 * badge.height())));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, mark.sign);
}

} // namespace

BoardPainter::BoardPainter(QPainter& painter, const BoardGeometry& geometry, const BoardColours& colours)
    : painter_(painter), geometry_(geometry), colours_(colours) {
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

void BoardPainter::paintBoard(bool coordinates) {
    const QRectF frame = geometry_.frame();
    QLinearGradient sheen(frame.topLeft(), frame.bottomRight());
    sheen.setColorAt(0, colours_.frame.lighter(116));
    sheen.setColorAt(1, colours_.frame);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(sheen);
    painter_.drawRoundedRect(frame, 0.14 * geometry_.cell(), 0.14 * geometry_.cell());
    for (int rank = 0; rank < 8; ++rank) {
        for (int file = 0; file < 8; ++file) {
            painter_.fillRect(geometry_.rectOf(file, rank),
                              squareAt(file, rank) ? colours_.darkSquare : colours_.lightSquare);
            if (colours_.grain)
                paintGrain(file, rank);
        }
    }
    if (coordinates)
        paintCoordinates();
}

/// As on an inlaid board, the grain of light and dark squares runs crosswise.
void BoardPainter::paintGrain(int file, int rank) {
    const QRectF cell = geometry_.rectOf(file, rank);
    const bool dark = squareAt(file, rank).has_value();
    Random random(8 * rank + file);
    for (int streak = 0; streak < 22; ++streak) {
        const qreal width = cell.width() * (0.008 + 0.05 * random.fraction() * random.fraction());
        const qreal offset = (cell.width() - width) * random.fraction();
        const QRectF band = dark ? QRectF(cell.left() + offset, cell.top(), width, cell.height())
                                 : QRectF(cell.left(), cell.top() + offset, cell.width(), width);
        painter_.fillRect(band, QColor(90, 48, 12, 3 + random.below(dark ? 14 : 7)));
    }
}

void BoardPainter::paintCoordinates() {
    QFont font = painter_.font();
    font.setPixelSize(std::max(8, qRound(0.19 * geometry_.cell())));
    font.setWeight(QFont::DemiBold);
    painter_.setFont(font);
    painter_.setPen(colours_.coordinates);
    const QRectF frame = geometry_.frame();
    const QRectF field = geometry_.field();
    for (int index = 0; index < 8; ++index) {
        const QRectF cell = geometry_.rectOf(index, index);
        painter_.drawText(
            QRectF(QPointF(cell.left(), field.bottom()), QPointF(cell.right(), frame.bottom() - 2)),
            Qt::AlignCenter, QChar('a' + index));
        painter_.drawText(QRectF(QPointF(frame.left(), cell.top()), QPointF(field.left(), cell.bottom())),
                          Qt::AlignCenter, QChar('1' + index));
    }
}

void BoardPainter::paintScene(const BoardScene& scene, PieceStamp stamp) {
    if (!stamp) {
        stamp = [this](const QRectF& cell, Piece piece) {
            paintPiece(painter_, cell, piece.kind, colours_.pieces[piece.side]);
        };
    }
    paintTrail(scene.trail);
    if (scene.selected)
        painter_.fillRect(geometry_.rectOf(*scene.selected),
                          withOpacity(markColour::blue.lighter(125), 0.8F));
    for (const MarkedSquare& mark : scene.marks.squares) {
        painter_.fillRect(geometry_.rectOf(mark.square), withOpacity(mark.colour, 0.45F));
        paintOutline(mark.square, 0.05, mark.colour);
    }
    for (const Square square : scene.capturers)
        paintOutline(square, 0.055, markColour::red.lighter(112));
    paintPieces(scene, stamp);
    for (const Arrow& arrow : scene.marks.arrows)
        paintArrow(arrow);
    for (const MarkedSquare& mark : scene.marks.squares)
        paintSign(painter_, geometry_.rectOf(mark.square), mark);
    paintTargets(scene);
    if (scene.cursor) {
        paintOutline(*scene.cursor, 0.09, Qt::white);
        paintOutline(*scene.cursor, 0.055, markColour::blue);
    }
    if (scene.lifted) {
        const qreal side = geometry_.cell() * (1 + 0.1 * scene.lifted->height);
        const QRectF cell(scene.lifted->centre - QPointF(side, side) / 2, QSizeF(side, side));
        paintLiftShadow(painter_, cell, scene.lifted->height);
        stamp(cell, scene.lifted->piece);
    }
}

void BoardPainter::paintTrail(const std::vector<Square>& trail) {
    QPolygonF line;
    SquareSet squares;
    for (const Square square : trail) {
        squares |= SquareSet(square);
        line << geometry_.centreOf(square);
    }
    for (const Square square : squares)
        painter_.fillRect(geometry_.rectOf(square), colours_.lastMove);
    const bool isOneStep = trail.size() == 2 && std::abs(rankOf(trail[0]) - rankOf(trail[1])) == 1;
    if (isOneStep)
        return;
    painter_.setPen(QPen(withOpacity(colours_.lastMove.lighter(125), 1.4F), 0.06 * geometry_.cell(),
                         Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.drawPolyline(line);
}

void BoardPainter::paintPieces(const BoardScene& scene, const PieceStamp& stamp) {
    for (const Square square : scene.position.occupied()) {
        painter_.setOpacity(scene.ghosts.contains(square) ? scene.ghostOpacity : 1);
        if (const auto piece = scene.position.pieceAt(square))
            stamp(geometry_.rectOf(square), *piece);
    }
    painter_.setOpacity(1);
}

void BoardPainter::paintTargets(const BoardScene& scene) {
    const QColor white(255, 255, 255, 225);
    for (const Square square : scene.farTargets - scene.targets)
        paintRing(square, 0.13, 0.04, white);
    for (const Square square : scene.targets) {
        painter_.setPen(QPen(white, 0.035 * geometry_.cell()));
        const auto leadsHere = [=](const Arrow& arrow) { return std::ranges::count(arrow.path, square) > 0; };
        const auto arrow = std::ranges::find_if(scene.marks.arrows, leadsHere);
        painter_.setBrush(arrow == scene.marks.arrows.end() ? markColour::blue : arrow->colour);
        painter_.drawEllipse(geometry_.centreOf(square), 0.14 * geometry_.cell(), 0.14 * geometry_.cell());
    }
}

void BoardPainter::paintArrow(const Arrow& arrow) {
    if (arrow.path.size() < 2)
        return;
    const qreal width = 0.14 * geometry_.cell() * arrow.weight;
    QPolygonF points;
    for (const Square square : arrow.path)
        points << geometry_.centreOf(square);
    const QPointF tip = points.back();
    const QLineF lastLeg = QLineF(points[points.size() - 2], tip).unitVector();
    const QPointF forward(lastLeg.dx(), lastLeg.dy());
    const QPointF sideways(-forward.y(), forward.x());
    const QPointF neck = tip - 2.6 * width * forward;
    const QLineF firstLeg = QLineF(points[0], points[1]).unitVector();
    points.front() += 0.25 * geometry_.cell() * QPointF(firstLeg.dx(), firstLeg.dy());
    points.back() = neck;

    QPainterPath shaft;
    shaft.addPolygon(points);
    QPainterPath head;
    head.addPolygon(QPolygonF({tip, neck + 1.6 * width * sideways, neck - 1.6 * width * sideways, tip}));
    // One outline, or the translucent parts would show darker where they overlap.
    const QPainterPathStroker stroker(QPen(Qt::black, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.fillPath(stroker.createStroke(shaft).united(head), withOpacity(arrow.colour, 0.85F));
}

void BoardPainter::paintRing(Square square, qreal radius, qreal width, const QColor& colour) {
    painter_.setPen(QPen(colour, width * geometry_.cell()));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawEllipse(geometry_.centreOf(square), radius * geometry_.cell(), radius * geometry_.cell());
}

void BoardPainter::paintOutline(Square square, qreal width, const QColor& colour) {
    const qreal inset = width * geometry_.cell() / 2;
    painter_.setPen(QPen(colour, 2 * inset, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRect(geometry_.rectOf(square).adjusted(inset, inset, -inset, -inset));
}

} // namespace shashki
