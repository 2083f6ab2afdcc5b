#include "share/columns.h"

#include "share/paragraph.h"

#include <span>

namespace shashki {
namespace {

using PrintBlockRun = std::span<const PrintBlock>;

/// How many of `blocks` go into a column of `height`; 0 if not even those that hold together do.
std::size_t blocksThatFit(PrintBlockRun blocks, qreal height) {
    std::size_t fitting = 0;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        height -= blocks[index].height + (index == 0 ? 0 : blocks[index].spaceAbove);
        if (height < 0)
            break;
        if (!blocks[index].keepWithNext || index + 1 == blocks.size())
            fitting = index + 1;
    }
    return fitting;
}

bool fitsOnPage(PrintBlockRun blocks, qreal height) {
    const PrintBlockRun rest = blocks.subspan(blocksThatFit(blocks, height));
    return blocksThatFit(rest, height) == rest.size();
}

qreal levelHeight(PrintBlockRun blocks, qreal room) {
    constexpr qreal step = 10;
    // A few lines read better in one column than torn in two.
    constexpr qreal shortest = 300;
    while (room - step > shortest && fitsOnPage(blocks, room - step))
        room -= step;
    return room;
}

} // namespace

PrintBlocks headingBlocks(const QString& title, const QStringList& details) {
    PrintBlocks blocks =
        Paragraph()
            .add(title, Face::Bold)
            .lines(typeArea.width(), {.size = 56, .alignment = Qt::AlignHCenter, .mostLines = 2});
    for (const QString& detail : details) {
        const PrintBlocks lines =
            Paragraph()
                .add(detail, Face::Italic)
                .lines(typeArea.width(), {.alignment = Qt::AlignHCenter, .mostLines = 2});
        blocks.insert(blocks.end(), lines.begin(), lines.end());
    }
    blocks.push_back(ruleBlock(typeArea.width(), 24));
    return blocks;
}

std::vector<Page> setInColumns(const PrintBlocks& heading, const PrintBlocks& body) {
    constexpr qreal underHeading = 50;
    std::vector<Page> pages;
    PrintBlockRun rest = body;
    while (pages.empty() || !rest.empty()) {
        Page& page = pages.emplace_back();
        const qreal top =
            pages.size() == 1 ? page.stack(typeArea.topLeft(), heading) + underHeading : typeArea.top();
        const qreal height = levelHeight(rest, typeArea.bottom() - top);
        for (const qreal left : {typeArea.left(), typeArea.right() - columnWidth}) {
            const std::size_t count =
                std::min(std::max<std::size_t>(1, blocksThatFit(rest, height)), rest.size());
            const PrintBlockRun column = rest.first(count);
            page.stack({left, top}, {column.begin(), column.end()});
            rest = rest.subspan(count);
        }
    }
    return pages;
}

} // namespace shashki
