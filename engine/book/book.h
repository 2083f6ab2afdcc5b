#pragma once

// Known positions with their moves, named openings, and endings to learn. docs/book-format.md has more.

#include "game/game_tally.h"
#include "rules/line.h"
#include "rules/score.h"
#include "rules/zobrist.h"
#include "wording/bilingual.h"

#include <QHash>

#include <memory>
#include <unordered_map>

namespace shashki {

/// Of the faults of one file, no more than these are kept to be told.
inline constexpr int mostErrorsKept = 100;

/// Whether a move that scores `loss` below the best is sound: it gives away at most 7% of the point.
bool isSoundLoss(Score loss, Variant variant);

struct BookMove {
    Move move;
    /// For the mover, backed up from the ends of the book. A book made from games has none.
    std::optional<Score> score;
    GameTally tally;

    bool operator==(const BookMove&) const = default;
};

struct BookEntry {
    Position position;
    Bilingual name;
    /// Best first: by score, and without scores by the number of games.
    std::vector<BookMove> moves;
    /// The moves from the start by which a named opening is usually reached; else empty.
    std::vector<Move> line;
    /// Of the search that judged the moves; 0 if there was none.
    int depth = 0;
    /// That search was a long one, as for a main line.
    bool isThorough = false;
    /// Its best move was doubted, and a search deeper than those of the positions after it has settled that.
    bool isRechecked = false;

    bool isSearched() const { return depth > 0 && !moves.empty(); }
    /// `line`, or else the position alone.
    Line usualLine() const {
        return Line(line.empty() ? position : Position::start(position.variant()), line);
    }
    const BookMove* find(Move move) const;
    /// Adds the move at the end if it is not there.
    BookMove& listed(Move move);
    void sortMoves();
    bool operator==(const BookEntry&) const = default;
};

/// What the learner has to do.
enum class Goal : std::uint8_t { Win, Draw };

/// An ending that a player should know.
struct Lesson {
    /// Never changes, so progress can be kept under it.
    QString id;
    Bilingual theme;
    Bilingual name;
    Bilingual idea;
    /// The learner's, who need not be the first to move.
    Side side = Side::White;
    Goal goal = Goal::Win;
    /// The position and the best play from it.
    Line line;

    bool operator==(const Lesson&) const = default;
};

/// A natural way to lose, and its punishment.
struct OpeningTrap {
    /// From the start.
    Line line;
    /// Of the losing move, from 1; 0 if the book does not say.
    int slipPly = 0;

    bool operator==(const OpeningTrap&) const = default;
};

/// What an opening is about.
struct OpeningIdea {
    /// The English name of the opening. Its variations, whose names begin so, share the idea.
    QString opening;
    /// What each side wants.
    Bilingual text;
    std::vector<OpeningTrap> traps;

    bool operator==(const OpeningIdea&) const = default;
};

class SortedEntries;

class Book {
public:
    /// Plain text; may be empty.
    Bilingual title;
    /// Those of one theme stand together, the easiest first.
    std::vector<Lesson> lessons;
    std::vector<OpeningIdea> ideas;

    /// Of a shipped book: its entries with no name, which only find() reads.
    ByVariant<std::shared_ptr<const SortedEntries>> unread;

    /// In the order in which they were added.
    const std::vector<BookEntry>& entries() const { return entries_; }
    const BookEntry* find(const Position& position) const;
    /// Adds an empty entry if there is none. The reference lasts until the next one is added.
    BookEntry& entryFor(const Position& position);
    /// False, and nothing changes, if its position is there already.
    bool add(BookEntry entry);
    void reserve(std::size_t entries);

    /// The entries that have a name, in the order of the book.
    std::vector<const BookEntry*> named() const;
    /// The first of each name. The others only catch other orders of moves.
    std::vector<const BookEntry*> openings() const;

private:
    std::vector<BookEntry> entries_;
    /// From 1, by the position's 64-bit key. In a million positions, two share one with a chance of 3 in
    /// 10^8.
    QHash<quint64, std::size_t> places_;
};

/// A book never changes once it is shared, so any thread may read it.
using SharedBook = std::shared_ptr<const Book>;

} // namespace shashki
