#pragma once

#include "book/book_set.h"
#include "cli/options.h"
#include "platform/expected.h"

namespace shashki {

/// A book file, or lines for Console::fail() that name the file and each bad entry.
Expected<SharedBook, QString> loadBook(const QString& path);

void declareBookStyle(Options& options, const QString& name, BookStyle& style);

} // namespace shashki
