#pragma once

// Which moves of a text are the game. Moves that stand apart from the words are; a move inside a sentence is
// the author's remark, unless the game goes on from it.

#include "printed/game_report.h"
#include "printed/move_items.h"

namespace shashki {

/// Twice a move's printed number, and one more for Black.
using PrintedPly = std::int64_t;

inline PrintedPly plyOf(const MoveItem& number) {
    return 2 * PrintedPly{number.number} + (number.forBlack ? 1 : 0);
}

/// Moves with no words between them.
struct MoveRun {
    /// How plainly the text gives them as the game's.
    enum class Standing : std::uint8_t {
        /// The sentence denies them, or makes them a condition or a threat.
        Rejected,
        Mentioned,
        /// They end their sentence, as the first moves or as a line in place of a rejected one.
        EndsSentence,
        /// The sentence says that they were played.
        Announced,
        /// They begin a line, perhaps only because a sentence is wrapped there.
        BeginsLine,
        /// Words follow them in the sentence that they begin.
        BeginsSentence,
        Apart,
    };

    std::string_view text;
    /// Of the items.
    std::size_t begin = 0;
    std::size_t end = 0;
    std::vector<std::size_t> moves;
    /// Of the first move, and of the one that would follow the last; nothing if none has a number.
    std::optional<PrintedPly> ply;
    std::optional<PrintedPly> nextPly;
    int numbers = 0;
    Standing standing = Standing::Apart;
    /// It stands after words of its sentence; and that sentence goes on after it.
    bool followsWords = false;
    bool precedesWords = false;
    /// By its numbers, or for lack of any, it takes up the run before it.
    bool continues = false;
    /// By a person, as a move of the game or as a remark.
    std::optional<bool> isChosen;
    bool isPlayed = false;

    /// Black's move is sometimes numbered without its dots.
    bool fits(PrintedPly due) const { return !ply || *ply == due || (*ply % 2 == 0 && *ply + 1 == due); }
};

/// Those of one level of brackets, from the item `begin` up to `end`.
std::vector<MoveRun> findRuns(std::span<const MoveItem> items, std::size_t begin, std::size_t end);

struct GameStart {
    Fen fen;
    Numbering numbering = usualNumbering;
    /// The moves ought to be numbered from 1.
    bool opensGame = false;

    /// Also reads what a scanner has made of a move.
    Expected<Move, MoveError> read(const Position& position, std::string_view move) const;
    /// Where the position does not say whose move it is, the first move does.
    Position positionBefore(const MoveRun& first, std::span<const MoveItem> items) const;
};

/// Marks as played the runs that make the plainest game. It fails if other runs make one just as plain.
Expected<void, PdnError> chooseGame(std::vector<MoveRun>& runs, std::span<const MoveItem> items,
                                    const GameStart& start, GameReport& report);

} // namespace shashki
