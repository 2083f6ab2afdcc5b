#include "club/class_export.h"

#include "share/table_pages.h"

namespace shashki {
namespace {

QString csvCell(const QVariant& value) {
    QString text = value.toString();
    if (value.typeId() != QMetaType::QString || text.isEmpty())
        return text;
    if (!text.front().isLetter())
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

QByteArray csvOf(const ClassTable& table, const QLocale& locale) {
    constexpr int role = ClassTable::spelledRole;
    const QChar separator = locale.decimalPoint() == "," ? u';' : u',';
    QStringList cells{csvCell(ClassTable::tr("Pupil")), csvCell(ClassTable::tr("Date"))};
    for (int column = 0; column < table.columnCount(); ++column)
        cells << csvCell(table.headerData(column, Qt::Horizontal, role));
    QByteArray bytes = "\xEF\xBB\xBF" + cells.join(separator).toUtf8() + "\r\n";
    // The class's row comes last, so that a sort or a sum of the pupils' rows leaves it out.
    for (int place = 1; place <= table.rowCount(); ++place) {
        const int row = place % table.rowCount();
        const HomeworkResults* pupil = table.pupilAt(row);
        cells = {csvCell(table.headerData(row, Qt::Vertical, role)), pupil ? csvCell(pupil->day) : QString()};
        for (int column = 0; column < table.columnCount(); ++column)
            cells << csvCell(table.index(row, column).data(role));
        bytes += cells.join(separator).toUtf8() + "\r\n";
    }
    return bytes;
}

Printout classPages(const ClassTable& table, const QString& title) {
    PrintedTable printed{title, {ClassTable::legend().join("; ")}, {{ClassTable::tr("Pupil")}}};
    for (int row = 0; row < table.rowCount(); ++row)
        printed.rows.push_back({table.headerData(row, Qt::Vertical, Qt::DisplayRole).toString()});
    for (int column = 0; column <= table.exerciseCount(); ++column) {
        printed.rows.front() << (column == 0 ? QString(u'Σ') : QString::number(column));
        for (int row = 0; row < table.rowCount(); ++row)
            printed.rows[row + 1] << table.index(row, column).data().toString();
        if (column > 0)
            printed.notes << table.headerData(column, Qt::Horizontal, ClassTable::spelledRole).toString() +
                                 ". " + table.summaryOf(column);
    }
    return tablePages(printed);
}

} // namespace shashki
