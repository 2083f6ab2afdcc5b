#include "share/table_pages.h"

#include "share/columns.h"
#include "share/paragraph.h"

#include <QPainter>

#include <span>

namespace shashki {
namespace {

constexpr qreal tableRowHeight = 50;
constexpr qreal tableNameWidth = 520;
constexpr int tableCellsInRow = 13;
constexpr qreal tableCellWidth = (typeArea.width() - tableNameWidth) / tableCellsInRow;

PrintBlock tableRow(const QStringList& row, qsizetype firstCell, bool isHeading) {
    const auto paint = [cells = row.first(1) + row.mid(firstCell, tableCellsInRow),
                        isHeading](QPainter& painter) {
        QFont font = bookFont(30);
        font.setBold(isHeading);
        painter.setFont(font);
        painter.setPen(QPen(Qt::black, 1.6));
        QRectF cell(0, 0, tableNameWidth, tableRowHeight);
        for (const QString& text : cells) {
            const bool isName = cell.left() == 0;
            const QRectF inner = isName ? cell.adjusted(12, 0, -12, 0) : cell;
            painter.drawRect(cell);
            painter.drawText(inner, isName ? Qt::AlignVCenter : Qt::AlignCenter,
                             QFontMetricsF(font).elidedText(text, Qt::ElideRight, inner.width()));
            cell = QRectF(cell.right(), 0, tableCellWidth, tableRowHeight);
        }
    };
    return {tableRowHeight, paint};
}

} // namespace

Printout tablePages(const PrintedTable& table) {
    Printout printout{table.title, {Page()}};
    qreal top = printout.pages.back().stack(typeArea.topLeft(), headingBlocks(table.title, table.details));
    const auto makeRoom = [&](qreal height) {
        const bool turns = top + height > typeArea.bottom();
        if (turns) {
            printout.pages.emplace_back();
            top = typeArea.top();
        }
        return turns;
    };
    const auto add = [&](const PrintBlock& block) {
        top = printout.pages.back().stack({typeArea.left(), top}, {block});
    };
    for (qsizetype first = 1; first < table.rows.front().size(); first += tableCellsInRow) {
        top += tableRowHeight;
        makeRoom(std::min(table.rows.size() * tableRowHeight, typeArea.height() / 2));
        for (const QStringList& row : std::span(table.rows).subspan(1)) {
            if (makeRoom(tableRowHeight) || &row == &table.rows[1])
                add(tableRow(table.rows.front(), first, true));
            add(tableRow(row, first, false));
        }
    }
    top += tableRowHeight;
    for (const QString& note : table.notes) {
        for (const PrintBlock& line : Paragraph().add(note).lines(typeArea.width(), {.size = 30})) {
            makeRoom(line.height);
            add(line);
        }
    }
    return printout;
}

} // namespace shashki
