#include "share/page.h"

#include "share/paragraph.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace shashki {
namespace {

void paintFoot(QPainter& painter, const QString& title, int number) {
    const QRectF foot(typeArea.left(), typeArea.bottom() + 40, typeArea.width(), 50);
    const QFont font = bookFont(27);
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(foot, Qt::AlignLeft | Qt::AlignVCenter,
                     QFontMetricsF(font).elidedText(title.simplified(), Qt::ElideRight, 0.9 * foot.width()));
    painter.drawText(foot, Qt::AlignRight | Qt::AlignVCenter, QString::number(number));
}

} // namespace

qreal Page::stack(QPointF corner, const PrintBlocks& blocks) {
    for (const PrintBlock& block : blocks) {
        corner.ry() += &block == blocks.data() ? 0 : block.spaceAbove;
        put(corner, block);
        corner.ry() += block.height;
    }
    return corner.y();
}

void Page::paint(QPainter& painter) const {
    for (const auto& [corner, block] : parts_) {
        painter.save();
        painter.translate(corner);
        painter.setPen(Qt::black);
        block.paint(painter);
        painter.restore();
    }
}

PrintBlock ruleBlock(qreal width, qreal spaceAbove) {
    constexpr qreal thickness = 1.6;
    return {thickness,
            [width](QPainter& painter) { painter.fillRect(QRectF(0, 0, width, thickness), Qt::black); },
            spaceAbove};
}

void Printout::paintPage(QPainter& painter, const QRectF& area, int index) const {
    const qreal scale = std::min(area.width() / paperSize.width(), area.height() / paperSize.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-paperSize.width() / 2, -paperSize.height() / 2);
    pages[index].paint(painter);
    if (pages.size() > 1)
        paintFoot(painter, title, index + 1);
    painter.restore();
}

bool Printout::printOn(QPagedPaintDevice& device) const {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    for (int index = 0; index < std::ssize(pages); ++index) {
        if (index > 0 && !device.newPage())
            return false;
        paintPage(painter, painter.viewport(), index);
    }
    return painter.end();
}

QByteArray Printout::pdf() const {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setTitle(title);
    writer.setCreator("Shashki");
    writer.setPageLayout(QPageLayout(QPageSize(QPageSize::A4), QPageLayout::Portrait, {}));
    printOn(writer);
    return bytes.data();
}

} // namespace shashki
