#pragma once

// Books as JSON. docs/book-format.md has the format.

#include "book/book.h"
#include "book/book_error.h"

#include <QByteArray>

namespace shashki {

inline constexpr int bookVersion = 2;
inline constexpr std::int64_t maxBookBytes = std::int64_t{128} << 20;

/// With `only`, the other positions in the short form are left out unchecked, which is much quicker. The
/// names are all there.
Expected<Book, BookErrors> parseBook(const QByteArray& json, std::optional<Position> only = {});
Expected<Book, BookErrors> readBook(const QString& path, std::optional<Position> only = {});

QByteArray toJson(const Book& book);
/// Replaces the file whole, or leaves it.
Expected<void, BookError> writeBook(const QString& path, const Book& book);

} // namespace shashki
