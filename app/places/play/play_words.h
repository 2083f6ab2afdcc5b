#pragma once

// A game's players, terms and state, in translated plain text.

#include "play/level_results.h"
#include "play/play_controller.h"
#include "rules/move_text.h"

namespace shashki {

struct PlayStatus {
    QString heading;
    QString detail;
    /// A draw that is drawing near; empty if none is.
    QString warning;
    /// After a game: what it means for the results.
    QString advice;
    bool isWin = false;

    bool operator==(const PlayStatus&) const = default;
};

/// Why the game is over, as a sentence.
QString endingText(const PlayedGame& game);

QString strengthText(const Strength& strength);
/// Empty where the side's colour is name enough.
QString playerName(const PlayedGame& game, Side side);

/// `viewedPly` is the position on the board, which may lie in the past.
PlayStatus statusOf(const PlayController& controller, int viewedPly, Notation notation);

/// The name that came with the start, and the books' name for the moves so far. May be empty.
QString openingCaption(const PlayedGame& game, const BookSet& books);

/// The match with its score, the time control, the odds and the help, a line each. Empty for a usual game.
QString termsCaption(const PlayedGame& game);

/// What the last of `results`, of which there must be one, says about the level to play.
QString resultAdvice(const LevelResults& results);

} // namespace shashki
