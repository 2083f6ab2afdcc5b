#pragma once

// A draughtsman, drawn with shapes and gradients only, so that it is sharp on any canvas.

#include "board/board_theme.h"

class QPainter;
class QRectF;

namespace shashki {

/// Draws a piece and its shadow inside the square `cell`.
void paintPiece(QPainter& painter, const QRectF& cell, Kind kind, const PieceColours& colours);

/// The shadow that a piece held at `height`, from 0 to 1, throws on the board.
void paintLiftShadow(QPainter& painter, const QRectF& cell, qreal height);

} // namespace shashki
