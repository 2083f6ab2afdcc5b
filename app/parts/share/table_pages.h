#pragma once

#include "share/page.h"

#include <QStringList>

namespace shashki {

/// A table of short cells, as a tournament's is. All is plain text.
struct PrintedTable {
    QString title;
    QStringList details;
    /// The first has the headings, and each begins with a name. All are of one length.
    std::vector<QStringList> rows;
    /// Paragraphs that follow the table.
    QStringList notes;
};

/// One that is too wide or too long goes on in further parts, each with the names and the headings.
Printout tablePages(const PrintedTable& table);

} // namespace shashki
