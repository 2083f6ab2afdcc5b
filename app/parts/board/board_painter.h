#pragma once

#include "board/board_geometry.h"
#include "board/board_scene.h"
#include "board/board_theme.h"

#include <functional>

class QPainter;

namespace shashki {

/// Paints a board on any canvas: a widget, an image, a page.
class BoardPainter {
public:
    /// Draws a piece in a square. A screen puts in one that stamps ready-made images.
    using PieceStamp = std::function<void(const QRectF& cell, Piece piece)>;

    BoardPainter(QPainter& painter, const BoardGeometry& geometry, const BoardColours& colours);

    /// The frame and the empty squares.
    void paintBoard(bool coordinates);
    /// All that stands on them.
    void paintScene(const BoardScene& scene, PieceStamp stamp = {});

private:
    void paintGrain(int file, int rank);
    void paintCoordinates();
    void paintTrail(const std::vector<Square>& trail);
    void paintPieces(const BoardScene& scene, const PieceStamp& stamp);
    void paintTargets(const BoardScene& scene);
    void paintArrow(const Arrow& arrow);
    /// Sizes are in squares.
    void paintRing(Square square, qreal radius, qreal width, const QColor& colour);
    void paintOutline(Square square, qreal width, const QColor& colour);

    QPainter& painter_;
    BoardGeometry geometry_;
    BoardColours colours_;
};

} // namespace shashki
