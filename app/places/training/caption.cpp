#include "training/caption.h"

#include "board/piece_art.h"

#include <QPainter>
#include <QPainterPath>

namespace shashki {

void Caption::setContent(Content content) {
    content_ = std::move(content);
    setAccessibleName(content_.paragraphs.join('\n'));
    update();
}

int Caption::layOut(const QRect& area, int pixels, QPainter* painter) const {
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    QFont shown = font();
    shown.setPixelSize(pixels);
    QRect rest = area;
    for (const QString& paragraph : content_.paragraphs) {
        shown.setBold(&paragraph == content_.paragraphs.data());
        if (paragraph.isEmpty())
            continue;
        const QRect taken = QFontMetrics(shown).boundingRect(rest, flags, paragraph);
        if (painter) {
            painter->setFont(shown);
            painter->drawText(rest, flags, paragraph);
        } else if (taken.width() > area.width()) {
            return INT_MAX;
        }
        rest.setTop(rest.top() + taken.height() + pixels);
    }
    return rest.top() - pixels;
}

void Caption::paintEvent(QPaintEvent* /*event*/) {
    constexpr int smallestPixels = 12;
    const int margin = width() / 16;
    const int signSide = height() / 8;
    const QRect sign((width() - signSide) / 2, height() / 12, signSide, signSide);
    const QRect area(QPoint(margin, sign.bottom() + margin), rect().bottomRight() - QPoint(margin, margin));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (content_.side) {
        const BoardColours colours = coloursOf(BoardTheme::Walnut);
        QPainterPath patch;
        patch.addRoundedRect(sign, margin, margin);
        painter.fillPath(patch, colours.darkSquare);
        paintPiece(painter, sign, Kind::Man, colours.pieces[*content_.side]);
    } else if (content_.tone != Tone::Plain) {
        paintVerdictSign(painter, sign, content_.tone);
    }
    int pixels = std::max(smallestPixels, width() / 10);
    while (pixels > smallestPixels && layOut(area, pixels, nullptr) > area.bottom())
        --pixels;
    painter.setPen(palette().color(QPalette::WindowText));
    layOut(area, pixels, &painter);
}

} // namespace shashki
