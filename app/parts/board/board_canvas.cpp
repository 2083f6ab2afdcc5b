#include "board/board_canvas.h"

#include "board/piece_art.h"

#include <QPainter>

namespace shashki {

void BoardCanvas::paint(QPainter& painter, const Look& look, const BoardScene& scene) {
    const BoardColours colours = coloursOf(look.theme);
    if (look != look_ || board_.isNull()) {
        look_ = look;
        pieces_ = {};
        board_ = blankImage({look.geometry.frame().right(), look.geometry.frame().bottom()});
        QPainter onImage(&board_);
        BoardPainter(onImage, look.geometry, colours).paintBoard(look.coordinates);
    }
    painter.drawPixmap(0, 0, board_);
    BoardPainter(painter, look.geometry, colours).paintScene(scene, [&](const QRectF& cell, Piece piece) {
        const QPixmap& image = imageOf(piece);
        painter.drawPixmap(cell, image, image.rect());
    });
}

QPixmap BoardCanvas::blankImage(QSizeF size) const {
    QPixmap image((size * look_.pixelRatio).toSize());
    image.setDevicePixelRatio(look_.pixelRatio);
    image.fill(Qt::transparent);
    return image;
}

const QPixmap& BoardCanvas::imageOf(Piece piece) {
    QPixmap& image = pieces_[piece.side][piece.kind];
    if (image.isNull()) {
        const QRectF cell(0, 0, look_.geometry.cell(), look_.geometry.cell());
        image = blankImage(cell.size());
        QPainter onImage(&image);
        paintPiece(onImage, cell, piece.kind, coloursOf(look_.theme).pieces[piece.side]);
    }
    return image;
}

} // namespace shashki
