#pragma once

// The pages of docs/, which are compiled in, and the players' manual among them.

#include <QRegularExpression>
#include <QUrl>

#include <vector>

namespace shashki {

/// A page of the manual in the window's language. A relative link from it leads to any other page of docs/.
QUrl manualUrl(const QString& fileName);

/// What follows the # in a link to this heading.
QString anchorOf(const QString& heading);

/// A page in the table of contents, or a section that a search has found.
struct ManualEntry {
    QString group;
    QString title;
    QString detail;
    QUrl url;
};

/// As the manual's first page lists them.
std::vector<ManualEntry> manualContents();

/// One for each word of `query`, which fits that word with any ending, in either case, and with ё as е.
QList<QRegularExpression> wordPatterns(const QString& query);

/// The sections that have all the words. Those that have more of them in their headings come first, and then
/// those that use them more often.
std::vector<ManualEntry> searchManual(const QList<QRegularExpression>& words);

} // namespace shashki
