#pragma once

#include "book/book.h"
#include "platform/random.h"

namespace shashki {

/// Which of a book's moves the computer plays.
enum class BookStyle : std::uint8_t {
    Off,
    MainLine,
    /// Any sound move, the better and the more played ones more often.
    Varied,
    /// The sound move that is met least.
    Rarest,
};

/// The books in use, read as one. It is cheap to copy, and any of them may be null.
struct BookSet {
    SharedBook openings;
    SharedBook endings;
    /// One that the user has loaded or imported.
    SharedBook own;

    /// The entry of the deepest search, if there is one; the user's where they are equal.
    const BookEntry* searched(const Position& position) const;
    /// Best first, with the scores of searched() and the games of the user's book.
    std::vector<BookMove> moves(const Position& position) const;
    /// Of the best move, for the side to move.
    std::optional<Score> score(const Position& position) const;
    /// `first` and the best moves after it, as far as the books or a forced capture go.
    Line mainLine(const Position& position, Move first) const;
    bool contains(const Position& position) const;
    /// Empty unless this very position has a name.
    Bilingual name(const Position& position) const;
    /// The name of an opening that this very position is, with the colours either way round.
    Bilingual openingAt(const Position& position) const;
    /// Of the last such position of `line`; or else, for a game from the start, "1. cb4 fe5 system".
    Bilingual openingOf(const Line& line) const;
    /// That of the opening or of its family; null if there is none.
    const OpeningIdea* ideaOf(const Bilingual& opening) const;

    /// Whether the opening book has `move`, and scores it close to its best one.
    bool isSound(const Position& position, Move move) const;

    /// A move of the opening books: the user's if `ownFirst` and it has one, else the shipped one.
    /// Never one that either knows to be bad.
    std::optional<BookMove> choose(const Position& position, BookStyle style, bool ownFirst,
                                   Random& random) const;
    /// The move of a lesson that passes through `position`, with the colours either way round.
    std::optional<BookMove> endingMove(const Position& position) const;
};

/// Whether the best of these moves, which stands first, holds the position, and the next leaves it in
/// trouble.
bool onlyFirstHolds(std::span<const BookMove> moves);

/// The compiled-in books. Only their names and lessons are read beforehand.
const BookSet& shippedBooks();

} // namespace shashki
