#pragma once

#include "printed/game_report.h"
#include "printed/move_items.h"

namespace shashki {

struct MoveReading {
    Numbering numbering = usualNumbering;
    /// From a FEN. It counts unless the moves are numbered from another number than 1.
    std::optional<int> firstNumber;
    /// The moves ought to be numbered from 1.
    bool opensGame = false;
};

/// Plays `moves` into the tree of `game`, which has its start, and gives it its result. After a fault
/// the tree has the moves up to there, and the rest of the text as a comment.
Expected<void, PdnError> readMoves(const MoveItems& moves, const MoveReading& how, GameRecord& game,
                                   GameReport& report);

/// Lines of free text, without the signs that made them comments. Their escapes are left in.
std::string withoutCommentSigns(std::string_view text);

} // namespace shashki
