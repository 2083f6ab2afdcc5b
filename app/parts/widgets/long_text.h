#pragma once

// Text made fit to be shown. Qt takes a time that grows with the square of a word's length to break it
// into lines, and a user's text may be one word of a megabyte.

#include <QFontMetrics>
#include <QStringList>

namespace shashki {

/// `text` with an invisible place to break in each run of several hundred characters that has no space.
QString withBreakableWords(QStringView text);

/// `text` with an invisible joiner in each move, so that no line ends inside "b4-a5" or "…ab6".
QString withUnbrokenMoves(QString text);

/// The beginning of a text that is too long for a label, with an ellipsis.
QString excerptOf(const QString& text, int longest = 1000);

/// `text` with an ellipsis for as many words as do not fit into `width`, so that no move is shown in part.
/// They are taken from its middle, or from its end.
QString withoutWordsBeyond(const QString& text, const QFontMetrics& metrics, int width,
                           Qt::TextElideMode from);

QString joinNonEmpty(QStringList parts, const QString& separator);

} // namespace shashki
