#pragma once

// Puts a game's moves into its tree: first the game itself, and then each remark and bracket where its
// number and the board say that it belongs.

#include "printed/move_runs.h"

namespace shashki {

/// Reads the items from `first` on into `game`, whose tree has its start, and gives it its result. After a
/// fault the tree has the moves up to there, and the rest of the text as a comment.
Expected<void, PdnError> readMoves(MoveItems moves, std::size_t first, std::vector<MoveRun> runs,
                                   const GameStart& start, GameRecord& game, GameReport& report);

/// Lines of free text, without the signs that made them comments. Their escapes are left in.
std::string withoutCommentSigns(std::string_view text);

} // namespace shashki
