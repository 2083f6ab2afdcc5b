#include "share/columns.h"

#include "share/paragraph.h"

#include <span>

namespace shashki {
namespace {

using SlabRun = std::span<const Slab>;

/// How many of `slabs` go into a column of `height`; 0 if not even those that hold together do.
std::size_t slabsThatFit(SlabRun slabs, qreal height) {
    std::size_t fitting = 0;
    for (std::size_t index = 0; index < slabs.size(); ++index) {
        height -= slabs[index].height + (index == 0 ? 0 : slabs[index].spaceAbove);
        if (height < 0)
            break;
        if (!slabs[index].keepWithNext || index + 1 == slabs.size())
            fitting = index + 1;
    }
    return fitting;
}

bool fitsOnPage(SlabRun slabs, qreal height) {
    const SlabRun rest = slabs.subspan(slabsThatFit(slabs, height));
    return slabsThatFit(rest, height) == rest.size();
}

qreal levelHeight(SlabRun slabs, qreal room) {
    constexpr qreal step = 10;
    // A few lines read better in one column than torn in two.
    constexpr qreal shortest = 300;
    while (room - step > shortest && fitsOnPage(slabs, room - step))
        room -= step;
    return room;
}

} // namespace

Slabs headingSlabs(const QString& title, const QStringList& details) {
    Slabs slabs = Paragraph()
                      .add(title, Face::Bold)
                      .lines(typeArea.width(), {.size = 56, .alignment = Qt::AlignHCenter, .mostLines = 2});
    for (const QString& detail : details) {
        const Slabs lines = Paragraph()
                                .add(detail, Face::Italic)
                                .lines(typeArea.width(), {.alignment = Qt::AlignHCenter, .mostLines = 2});
        slabs.insert(slabs.end(), lines.begin(), lines.end());
    }
    slabs.push_back(ruleSlab(typeArea.width(), 24));
    return slabs;
}

std::vector<Page> setInColumns(const Slabs& heading, const Slabs& body) {
    constexpr qreal underHeading = 50;
    std::vector<Page> pages;
    SlabRun rest = body;
    while (pages.empty() || !rest.empty()) {
        Page& page = pages.emplace_back();
        const qreal top =
            pages.size() == 1 ? page.stack(typeArea.topLeft(), heading) + underHeading : typeArea.top();
        const qreal height = levelHeight(rest, typeArea.bottom() - top);
        for (const qreal left : {typeArea.left(), typeArea.right() - columnWidth}) {
            const std::size_t count =
                std::min(std::max<std::size_t>(1, slabsThatFit(rest, height)), rest.size());
            const SlabRun column = rest.first(count);
            page.stack({left, top}, {column.begin(), column.end()});
            rest = rest.subspan(count);
        }
    }
    return pages;
}

} // namespace shashki
