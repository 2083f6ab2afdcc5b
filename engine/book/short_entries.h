#pragma once

// The short form of a searched position in a book file: "B00002dfffff00000 21+ dc5+6 ba5-2". That is the
// position, the depth (with a plus if thorough), and each move with its score. docs/book-format.md has more.

#include "book/book.h"
#include "book/book_error.h"

namespace shashki {

/// Whether that form holds all that the entry does.
bool fitsShortForm(const BookEntry& entry);

/// What a short entry begins with. No position's text begins with another's.
std::string shortPositionText(const Position& position);
std::string shortEntryText(const BookEntry& entry);

/// Takes the position off the front of `text`.
Expected<Position, BookError> takePosition(std::string_view& text);

/// The same in version 2, where a ply and a move stand for it. `path` is the positions from the last FEN to
/// the last entry, and is carried on to this one.
Expected<Position, BookError> takeBranch(std::string_view& text, std::vector<Position>& path);

/// What either leaves of the text.
Expected<BookEntry, BookError> parseShortEntry(std::string_view text, const Position& position);

} // namespace shashki
