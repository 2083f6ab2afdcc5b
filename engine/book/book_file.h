#pragma once

// Books as JSON. docs/book-format.md has the format.

#include "book/book.h"
#include "book/book_error.h"

#include <QByteArray>

namespace shashki {

inline constexpr int bookVersion = 3;
inline constexpr std::int64_t maxBookBytes = std::int64_t{128} << 20;

Expected<Book, BookErrors> parseBook(const QByteArray& json);
Expected<Book, BookErrors> readBook(const QString& path);

/// The list of short entries, with which toJson() ends.
inline constexpr std::string_view shortListStart = R"(,"searched":[)";

QByteArray toJson(const Book& book);
/// Replaces the file whole, or leaves it.
Expected<void, BookError> writeBook(const QString& path, const Book& book);

} // namespace shashki
