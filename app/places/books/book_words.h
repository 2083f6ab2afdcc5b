#pragma once

// What the books say of a position, in words. Translated, and plain text.

#include "books/book_explorer.h"
#include "rules/move_text.h"

namespace shashki {

/// "easier for White, +0.24". `score` is for `toMove`.
QString verdictText(Score score, Side toMove);

/// The name of the lesson, the ballot or the opening that `line` has come to; empty if it has none.
QString subjectName(const BookExplorer& explorer, const Line& line);

/// subjectName() of the line so far, or words that stand in for it.
QString positionHeading(const BookExplorer& explorer);

/// Whether the position is in the book, or with which move that was left.
QString standingText(const BookExplorer& explorer, Notation notation);

/// "Goal: win with White".
QString goalText(const Lesson& lesson);

/// The first moves of `line` with their numbers, after its start if that is not the usual one: "a1 → a5,
/// h8 → h4" where a few men stand elsewhere, or else a FEN.
QString lineSummary(const Line& line, Notation notation);

} // namespace shashki
