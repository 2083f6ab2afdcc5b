#include "share/board_picture.h"

#include "board/board_painter.h"
#include "rules/fen.h"
#include "share/diagram.h"

#include <QBuffer>
#include <QPainter>

#ifdef QT_SVG_LIB
#include <QSvgGenerator>
#endif

namespace shashki {
namespace {

/// In pixels. An SVG has the same units, and is shown half as large.
constexpr QRect pictureArea(0, 0, 1080, 1080);

void paintPicture(QPaintDevice& device, const BoardPicture& picture) {
    QPainter painter(&device);
    if (!picture.theme) {
        painter.fillRect(pictureArea, Qt::white);
        paintDiagram(painter, pictureArea,
                     {picture.scene.position, picture.scene.marks, picture.flipped, picture.coordinates});
        return;
    }
    BoardPainter board(painter, {pictureArea, picture.flipped}, coloursOf(*picture.theme));
    board.paintBoard(picture.coordinates);
    board.paintScene(picture.scene);
}

} // namespace

QImage BoardPicture::image() const {
    QImage canvas(pictureArea.size(), QImage::Format_ARGB32_Premultiplied);
    canvas.fill(Qt::transparent);
    paintPicture(canvas, *this);
    canvas.setText("Description", QString::fromStdString(toFen(scene.position)));
    return canvas;
}

QByteArray BoardPicture::png() const {
    QBuffer bytes;
    image().save(&bytes, "PNG");
    return bytes.data();
}

#ifdef QT_SVG_LIB
QByteArray BoardPicture::svg() const {
    constexpr int cssPixelsToInch = 96;
    QBuffer bytes;
    QSvgGenerator drawing;
    drawing.setOutputDevice(&bytes);
    drawing.setResolution(cssPixelsToInch);
    drawing.setSize(pictureArea.size() / 2);
    drawing.setViewBox(pictureArea);
    drawing.setTitle("Shashki");
    drawing.setDescription(QString::fromStdString(toFen(scene.position)));
    paintPicture(drawing, *this);
    return bytes.data();
}
#endif

} // namespace shashki
