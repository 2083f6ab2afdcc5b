#pragma once

// The short form of a searched position in a book file, with no FEN: "3 dc5 21+ d:b4-6". That is its ply
// since the last position that has a FEN, the move to it, the depth (with a plus if thorough), and each move
// with its score. docs/book-format.md has more.

#include "book/book.h"
#include "book/book_error.h"

namespace shashki {

/// Whether that form holds all that the entry does.
bool fitsBranch(const BookEntry& entry);

/// `entry` follows `before` by `move`.
std::string branchText(int ply, const Position& before, Move move, const BookEntry& entry);

/// Takes the ply and the move off the front of `text`. `path` is the positions from the last FEN to the last
/// entry, and is carried on to this one.
Expected<void, BookError> followBranch(std::string_view& text, std::vector<Position>& path);

/// What followBranch() leaves of the text.
Expected<BookEntry, BookError> parseBranch(std::string_view text, const Position& position);

} // namespace shashki
