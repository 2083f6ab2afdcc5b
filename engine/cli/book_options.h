#pragma once

#include "book_set.h"
#include "expected.h"
#include "options.h"

namespace shashki {

/// A book file, or lines for Console::fail() that name the file and each bad entry.
Expected<SharedBook, QString> loadBook(const QString& path);

void declareBookStyle(Options& options, const QString& name, BookStyle& style);

} // namespace shashki
