#pragma once

#include "game/game_record.h"

namespace shashki {

/// What GameFiles needs of the place whose game it opens and saves.
class GameOnBoard {
public:
    virtual ~GameOnBoard() = default;

    virtual GameRecord record() const = 0;
    /// Whether there is work that no file of games holds.
    virtual bool hasUnsavedEdits() const = 0;
    /// `saved` has been written. The game may have been edited again while that was done.
    virtual void markSaved(const GameRecord& saved) = 0;

    /// Replaces the game, without asking, and goes to `ply` of its main line.
    virtual void open(const GameRecord& game, int ply) = 0;
    /// An edit like any other, that can be undone.
    virtual void setDetails(const Tags& tags, GameResult result) = 0;
    /// `move` is legal in the position shown.
    virtual void play(Move move) = 0;
};

} // namespace shashki
