#pragma once

// A game that is being played, in the window, the terminal or a match: whose turn it is, the clock, the
// arbiter, and taking back.

#include "game/clock.h"
#include "game/game_ending.h"
#include "rules/line.h"
#include "search/search_types.h"

#include <memory>

namespace shashki {

class GameSession;
class Tables;

/// One side of a session. As it stands it is a person whose moves come in by GameSession::play().
class Player {
public:
    virtual ~Player() = default;

    virtual bool isPerson() const { return true; }
    /// It is this player's turn. It answers through `session`, before it returns or at any time after.
    virtual void go(GameSession& /*session*/) {}
    /// An answer that is still to come is no longer wanted.
    virtual void cancel() {}
};

/// All that a session changes, and so all it takes to go on with a game later.
struct GameState {
    struct TimedMove {
        Move move;
        /// The clocks just after it; zero in a game without them.
        Clock::Reading clocks;

        bool operator==(const TimedMove&) const = default;
    };

    Side toMove() const { return line.position().toMove(); }
    int pliesPlayed() const { return line.plies() - givenPlies; }
    GameResult result() const { return ending ? ending->result : GameResult::Unfinished; }

    bool operator==(const GameState&) const = default;

    Line line;
    /// The first moves of `line`, which led to where play began and cannot be taken back.
    int givenPlies = 0;
    /// The moves of `line` after the given ones, then those that were taken back and can be redone.
    std::vector<TimedMove> moves;
    std::optional<GameEnding> ending;
};

class GameSession {
public:
    /// Whoever runs the session, and shows or records it.
    class Host {
    public:
        virtual ~Host() = default;

        /// While it does, the clock stands and no player is asked. It calls proceed() when it lets go.
        virtual bool holdsTheGame() const = 0;
        /// `mover` has added a move to the line, and the arbiter has yet to see it.
        virtual void moved(Side mover) = 0;
        /// May end a game that goes on by the rules.
        virtual std::optional<GameEnding> adjudicate() const { return std::nullopt; }
        /// The game is over, held, or waits for a player who answers later.
        virtual void settled(bool /*hasJustEnded*/) {}
    };

    struct Terms {
        BySide<Player*> players;
        DrawRules drawRules = DrawRules::Standard;
        /// For the arbiter. May be null.
        std::shared_ptr<const Tables> tables;
        Clock clock;
        bool clockWaitsForFirstMove = false;
    };

    GameSession(GameState& game, Host& host) : game_(game), host_(host) {}

    /// For a game that is new or has been replaced. Nothing runs until proceed().
    void setTerms(Terms terms) { terms_ = std::move(terms); }
    /// Rules on the position, runs the clock and asks the player, for as long as players answer at once.
    void proceed();

    const Line& line() const { return game_.line; }
    const Clock& clock() const { return terms_.clock; }
    /// `limits` with the draw rules, and the clock as it stood when the player was asked.
    SearchLimits limitsForTurn(SearchLimits limits) const;
    /// What the arbiter says now, which changes once the endgame tables have been built.
    bool isOverByRules() const;

    /// `move` must be legal. It is too late if the flag has fallen.
    void play(Move move);
    void end(GameEnding ending);
    void lose(Side loser, GameEnding::Cause cause) { end({winFor(opponent(loser)), cause}); }
    void agreeOnDraw() { end({GameResult::Draw, GameEnding::Cause::Agreement}); }
    /// Ends the game if the running side has no time left.
    bool checkFlag();

    /// Returns to a person's turn, with the clocks as they were; by one move if no person plays. Of an ending
    /// that is not by the rules, it takes back only that.
    void takeBack();
    bool canTakeBack() const { return takeBackTarget().has_value(); }
    void redo();
    bool canRedo() const { return !game_.ending && std::ssize(game_.moves) > game_.pliesPlayed(); }

private:
    void rule();
    void beginTurn();
    bool isTurnToStopAt(int ply) const;
    std::optional<int> takeBackTarget() const;
    void rewindClockAndProceed();

    GameState& game_;
    Host& host_;
    Terms terms_;
    std::optional<TimeBudget> budget_;
    /// A player that answers within go() only leaves word here, so that the stack does not grow with the
    /// game.
    bool isAsking_ = false;
    bool isTurnDue_ = false;
    bool hasJustEnded_ = false;
};

} // namespace shashki
