#pragma once

// Pages for print, as things to paint at their places. They are set once, for A4, and scaled to any
// other paper, so a preview shows exactly what comes out. Lengths are in tenths of a millimetre.

#include <QRectF>
#include <QString>

#include <functional>
#include <vector>

class QPagedPaintDevice;
class QPainter;

namespace shashki {

inline constexpr QSizeF paperSize(2100, 2970);
/// Within the margins. The page's number stands below it.
inline constexpr QRectF typeArea(180, 170, 1740, 2590);

/// A strip of a column that is never broken: a line of text, a diagram.
struct PrintBlock {
    qreal height = 0;
    /// Paints with the strip's upper left corner at the origin.
    std::function<void(QPainter&)> paint;
    /// Dropped at the top of a column.
    qreal spaceAbove = 0;
    /// It must not end a column.
    bool keepWithNext = false;
};

using PrintBlocks = std::vector<PrintBlock>;

class Page {
public:
    void put(QPointF corner, const PrintBlock& block) { parts_.emplace_back(corner, block); }
    /// Puts `blocks` one under another, and returns where the last ends.
    qreal stack(QPointF corner, const PrintBlocks& blocks);

    void paint(QPainter& painter) const;

private:
    std::vector<std::pair<QPointF, PrintBlock>> parts_;
};

/// A thin line, `width` long.
PrintBlock ruleBlock(qreal width, qreal spaceAbove);

struct Printout {
    /// Plain text: the name of the print job, and the running title.
    QString title;
    std::vector<Page> pages;

    /// Paints a page and its foot, as large as fits in `area`.
    void paintPage(QPainter& painter, const QRectF& area, int index) const;
    /// False if the device fails.
    bool printOn(QPagedPaintDevice& device) const;
    QByteArray pdf() const;
};

} // namespace shashki
