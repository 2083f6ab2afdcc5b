#pragma once

// A board as draughts books print it: hatched squares and flat pieces, which survive a photocopier.

#include "board/board_scene.h"

class QPainter;
class QRectF;

namespace shashki {

struct Diagram {
    Position position;
    /// They are all drawn in grey.
    BoardMarks marks;
    bool flipped = false;
    bool coordinates = true;
};

/// The part of the square `area` that the 64 squares take. The coordinates stand in the rest.
QRectF diagramField(const QRectF& area);

void paintDiagram(QPainter& painter, const QRectF& area, const Diagram& diagram);

/// A man is one disc, and a king two, one on the other.
void paintFlatPiece(QPainter& painter, const QRectF& cell, Piece piece);

} // namespace shashki
