#include "share/page_preview.h"

#include "widgets/theme.h"

#include <QPainter>
#include <QScrollBar>

namespace shashki {

PagePreview::PagePreview() {
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumSize(30 * gridStep, 30 * gridStep);
    viewport()->setAutoFillBackground(false);
    verticalScrollBar()->setSingleStep(4 * gridStep);
}

void PagePreview::setPrintout(Printout printout) {
    printout_ = std::move(printout);
    fitScrollBar();
    viewport()->update();
}

QSize PagePreview::sizeHint() const {
    return {62 * gridStep, 86 * gridStep};
}

QSize PagePreview::sheetSize() const {
    const int width = viewport()->width() - gridStep / 2;
    return {width, qRound(width * paperSize.height() / paperSize.width())};
}

void PagePreview::fitScrollBar() {
    const int length =
        static_cast<int>(printout_.pages.size()) * (sheetSize().height() + gridStep) - gridStep;
    verticalScrollBar()->setRange(0, std::max(0, length - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

void PagePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const int pitch = sheetSize().height() + gridStep;
    const int scrolled = verticalScrollBar()->value();
    const int last =
        std::min(static_cast<int>(printout_.pages.size()) - 1, (scrolled + viewport()->height()) / pitch);
    for (int index = scrolled / pitch; index <= last; ++index) {
        const QRect sheet(QPoint(0, index * pitch - scrolled), sheetSize());
        painter.setPen(palette().color(QPalette::Mid));
        painter.setBrush(Qt::white);
        painter.drawRect(sheet.adjusted(0, 0, -1, -1));
        printout_.paintPage(painter, sheet, index);
    }
}

} // namespace shashki
