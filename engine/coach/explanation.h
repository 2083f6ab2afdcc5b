#pragma once

// Says what a bad move changed and why, or what a good one does. Nothing here searches.

#include "coach/cause.h"
#include "coach/review.h"
#include "rules/move_text.h"

#include <QStringList>

namespace shashki {

/// What "Show me" plays: lines one after another, with some pieces marked at the start of the first.
struct Demonstration {
    std::vector<Line> lines;
    SquareSet marked;
};

/// The line of `cause`; where that comes to a choice, each of the tries there.
Demonstration demonstrationOf(const Cause& cause);

struct Explanation {
    Score before;
    Score after;
    bool isByTables = false;
    /// The opponent's if the move allows it, and the mover's own if the best move would have brought it.
    std::optional<Cause> cause;
    /// From the position before the move: the move, and the play until its harm shows.
    Line refutation;
    /// The captures that answer the move cost material, and a few moves later the best move still has more.
    bool givesMore = false;

    Side mover() const { return refutation.start().toMove(); }
    bool isAllowed() const { return cause && cause->attacker() != mover(); }
    /// No defence avoids the loss within the length of `refutation`.
    bool isForced() const { return cause && isAllowed() && cause->isForced; }
    /// The pieces that the cause is about, where they stand after the move.
    SquareSet squares() const;
    Demonstration shown() const;
    /// The mover's pieces less the opponent's at the end of `refutation`, less the same at its start.
    int pieces() const;
};

/// `reviewed` is of a move in `before`.
Explanation explain(const Position& before, const ReviewedMove& reviewed);

/// The word in files and in JSON: "fork", "bind".
QString causeKey(Cause::Kind kind);
std::optional<Cause::Kind> causeFromKey(const QString& key);
/// That word, with "missed-" before it if the best move had the cause; "position" if there is none.
QString reasonKey(const Explanation& explanation);

/// "a3", "b4", in the order of the alphabet.
QStringList squareNames(SquareSet squares);
/// Those whose names stand anywhere in `text`.
SquareSet squaresIn(const QString& text);

// Sentences, translated and in plain text.

/// Whether a sentence also gives the line that bears it out.
enum class Detail : std::uint8_t { Brief, WithLine };

/// "This lets the win go."
QString describeChange(const Explanation& explanation);
/// "This lets Black give one man and take three." Empty if there is no cause.
QString describeCause(const Explanation& explanation, Notation notation, Detail detail = Detail::Brief);
/// Both.
QString describe(const Explanation& explanation, Notation notation, Detail detail = Detail::Brief);
/// "White can give one man and take two."
QString describeChance(const Cause& cause, Notation notation);
/// "Black threatens to give one man and take two." Only for a tactic.
QString describeThreat(const Cause& tactic);

} // namespace shashki
