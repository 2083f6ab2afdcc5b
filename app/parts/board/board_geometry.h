#pragma once

#include "rules/square.h"

#include <QRectF>

namespace shashki {

/// Where the frame and the squares of a board lie on a canvas.
class BoardGeometry {
public:
    /// The largest board that fits in the middle of `area`. Its squares start on whole pixels, of
    /// which there are `pixelRatio` to a unit. A flipped board has Black at the bottom.
    BoardGeometry(const QRectF& area, bool flipped, qreal pixelRatio = 1);

    bool isFlipped() const { return flipped_; }
    /// The side of one square.
    qreal cell() const { return cell_; }
    /// The board with its frame, and without.
    QRectF frame() const { return frame_; }
    QRectF field() const { return field_; }

    /// Any of the 64 squares, light ones too.
    QRectF rectOf(int file, int rank) const;
    QRectF rectOf(Square square) const { return rectOf(fileOf(square), rankOf(square)); }
    QPointF centreOf(Square square) const { return rectOf(square).center(); }
    /// Nothing on a light square or off the board.
    std::optional<Square> squareUnder(QPointF point) const;

    bool operator==(const BoardGeometry&) const = default;

private:
    bool flipped_;
    qreal cell_;
    QRectF field_;
    QRectF frame_;
};

} // namespace shashki
