#pragma once

// Books as JSON. docs/book-format.md has the format.

#include "book/book.h"
#include "platform/expected.h"

#include <QByteArray>

namespace shashki {

inline constexpr int bookVersion = 2;
inline constexpr std::int64_t maxBookBytes = std::int64_t{128} << 20;

struct BookError {
    /// The entry at fault, such as `positions[17]`, counted from 1; empty for the file as a whole.
    QString entry;
    /// A translated sentence.
    QString reason;
};

/// Never empty: one for each bad entry. After mostErrorsKept, a last one says that reading stopped.
using BookErrors = std::vector<BookError>;

/// Plain text, like the next.
QString describe(const BookError& error);
/// The first error, and how many more there are.
QString describe(const BookErrors& errors);

/// With `only`, the other positions in the short form are left out unchecked, which is much quicker. The
/// names are all there.
Expected<Book, BookErrors> parseBook(const QByteArray& json, std::optional<Position> only = {});
Expected<Book, BookErrors> readBook(const QString& path, std::optional<Position> only = {});

QByteArray toJson(const Book& book);
/// Replaces the file whole, or leaves it and says why in the system's words.
Expected<void, QString> writeBook(const QString& path, const Book& book);

} // namespace shashki
