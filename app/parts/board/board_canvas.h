#pragma once

#include "board/board_painter.h"

#include <QPixmap>

#include <map>

namespace shashki {

/// Paints boards on a screen at the pace of an animation, by keeping images of the empty board and
/// of the four pieces until the size or the look changes.
class BoardCanvas {
public:
    struct Look {
        BoardGeometry geometry{{}, false};
        BoardTheme theme = BoardTheme::Walnut;
        bool coordinates = true;
        qreal pixelRatio = 1;

        bool operator==(const Look&) const = default;
    };

    void paint(QPainter& painter, const Look& look, const BoardScene& scene);

private:
    QPixmap blankImage(QSizeF size) const;
    const QPixmap& imageOf(Piece piece);

    Look look_;
    QPixmap board_;
    BySide<std::map<Kind, QPixmap>> pieces_;
};

} // namespace shashki
