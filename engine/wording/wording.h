#pragma once

// The errors, endings and scores of the rules in words, for the window and the command line alike.
// Everything here is translated, and is plain text.

#include "rules/draw_counters.h"
#include "rules/fen.h"
#include "rules/move_text.h"
#include "rules/score.h"

#include <QString>

namespace shashki {

/// "White".
QString sideName(Side side);

/// "Brazilian draughts".
QString variantName(Variant variant);
/// What sets it apart, in a sentence or two.
QString variantInBrief(Variant variant);

/// Whole sentences that name the square or the move at fault.
QString describe(const FenError& error);
QString describe(const MoveError& error);

/// Who won or that it is a draw, and why, where `last` is the last position.
/// Empty for EndReason::None.
QString describeEnd(EndReason reason, const Position& last);

/// Why the side to move has no move: "White has no pieces left."
QString describeNoMove(const Position& last);

/// The reason alone, as a phrase: "threefold repetition".
QString reasonPhrase(EndReason reason);

/// How many moves the winner still makes in a win of `plies`, whichever side is to move.
constexpr int movesToWin(int plies) {
    return (plies + 1) / 2;
}

/// `score`, which is for `toMove`, as people read it: "+0.35" from White's side and in men,
/// "White wins in 7" in moves, or "Black wins".
QString scoreText(Score score, Side toMove);

/// The same for beside a move of `toMove`, whose fate it tells: "+0.35", "wins in 7", "loses".
QString briefScoreText(Score score, Side toMove);
/// The same for other programs: "+0.35", "+#7", "-#".
QString compactScoreText(Score score, Side toMove);

} // namespace shashki
