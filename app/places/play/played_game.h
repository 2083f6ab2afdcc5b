#pragma once

#include "game/game_session.h"
#include "pdn/move_times.h"
#include "play/game_setup.h"
#include "state/profiles.h"

#include <QDate>

namespace shashki {

/// A game in the Play place, with all it takes to go on with it after a restart.
struct PlayedGame : GameState {
    static PlayedGame begin(const GameSetup& setup, Side personSide);
    /// What follows the first game of a match, once that has ended.
    PlayedGame secondGame() const;

    bool isComputer(Side side) const;
    /// Even if the move has been taken back.
    bool hasPersonMoved() const;
    /// A game without help that is still going on.
    bool isSerious() const { return setup.help == Help::None && setup.mode != PlayMode::Watch && !ending; }
    bool isWonByPerson() const;
    bool awaitsSecondGame() const { return setup.twoGames && !firstResult && ending; }
    /// Unequal times stay with the players when they swap colours.
    BySide<TimeControl> timeControls() const;
    /// Of the move that ends at `ply` of `line`. A given move has none, nor has a game without clocks.
    MoveTimes timesOf(int ply) const;

    bool operator==(const PlayedGame&) const = default;

    GameSetup setup;
    /// Against the computer. Between two people, the side of the one who had White in their first game.
    Side personSide = Side::White;
    Clock::Reading clocks;
    /// Who was at the computer when it began.
    std::optional<Profile> player;
    /// There has been a hint, a take-back, a warning, a look at the analysis or a hurried reply.
    bool helped = false;
    /// Stays set when the end is taken back, so that a game is counted once.
    bool hasEnded = false;
    /// In the second game of a match.
    std::optional<GameResult> firstResult;
    /// When it last ended, so that it is known again in "My games" on a later day.
    QDate endedOn;
};

void listFields(Fields& fields, PlayedGame& game);

} // namespace shashki
