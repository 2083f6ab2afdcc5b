#include "cli/text_table.h"

namespace shashki {

TextTable::TextTable(const std::vector<Column>& columns) {
    QStringList titles;
    for (const Column& column : columns) {
        titles << column.title;
        aligns_.push_back(column.align);
    }
    if (!titles.join("").isEmpty())
        addRow(titles);
}

QString TextTable::text() const {
    const auto columns = std::ssize(aligns_);
    std::vector<qsizetype> widths(columns);
    for (const QStringList& row : rows_)
        for (int column = 0; column < columns; ++column)
            widths[column] = std::max(widths[column], row.value(column).size());

    QStringList lines;
    for (const QStringList& row : rows_) {
        QString line;
        for (int column = 0; column < columns; ++column) {
            const QString cell = row.value(column);
            line += aligns_[column] == Align::Left ? cell.leftJustified(widths[column])
                                                   : cell.rightJustified(widths[column]);
            line += "  ";
        }
        while (line.endsWith(' '))
            line.chop(1);
        lines << line;
    }
    return lines.join('\n');
}

} // namespace shashki
