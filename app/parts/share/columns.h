#pragma once

// Running matter in two columns, as in a book.

#include "share/page.h"

namespace shashki {

inline constexpr qreal columnGap = 90;
inline constexpr qreal columnWidth = (typeArea.width() - columnGap) / 2;

/// A title with smaller lines under it and a rule, as wide as the type area. Both are plain text.
PrintBlocks headingBlocks(const QString& title, const QStringList& details = {});

/// `heading`, then `body` on as many pages as it takes. The columns of the last are about level.
std::vector<Page> setInColumns(const PrintBlocks& heading, const PrintBlocks& body);

} // namespace shashki
