#include "board/board_geometry.h"

#include <algorithm>
#include <cmath>

namespace shashki {

BoardGeometry::BoardGeometry(const QRectF& area, bool flipped, qreal pixelRatio) : flipped_(flipped) {
    constexpr qreal frameInCells = 0.34;
    const auto snapped = [=](qreal length) { return std::floor(length * pixelRatio) / pixelRatio; };
    const qreal side = std::min(area.width(), area.height());
    cell_ = std::max(1.0, snapped(side / (8 + 2 * frameInCells)));
    field_ = {snapped(area.center().x() - 4 * cell_), snapped(area.center().y() - 4 * cell_), 8 * cell_,
              8 * cell_};
    frame_ = {area.center().x() - side / 2, area.center().y() - side / 2, side, side};
}

QRectF BoardGeometry::rectOf(int file, int rank) const {
    const int column = flipped_ ? 7 - file : file;
    const int row = flipped_ ? rank : 7 - rank;
    return {field_.left() + column * cell_, field_.top() + row * cell_, cell_, cell_};
}

std::optional<Square> BoardGeometry::squareUnder(QPointF point) const {
    const int column = static_cast<int>(std::floor((point.x() - field_.left()) / cell_));
    const int row = static_cast<int>(std::floor((point.y() - field_.top()) / cell_));
    return flipped_ ? squareAt(7 - column, row) : squareAt(column, 7 - row);
}

} // namespace shashki
