#pragma once

#include "play/computer_opponent.h"
#include "play/game_coach.h"
#include "play/played_game.h"

namespace shashki {

/// The window's side of a GameSession: the pause, the coach, hints, draw offers and what counts as help. It
/// needs no window. A command that is not possible at the moment does nothing.
class PlayController : public QObject, private GameSession::Host {
    Q_OBJECT

public:
    /// The last is the computer's own, which stands until the person moves.
    enum class DrawOffer : std::uint8_t { None, Considered, Declined, Received };

    explicit PlayController(const std::shared_ptr<const Tables>& tables);

    void start(const GameSetup& setup);
    void startSecondGame();
    /// Goes on with a saved game: paused, if it would otherwise run on with nobody at the board. A serious
    /// game then counts as one with help.
    void restore(PlayedGame game);

    /// Says who is at the computer, and so whose game this is.
    void seat(const Profile& person);
    void setBooks(const BookSet& books, BookStyle style, bool ownFirst);
    const BookSet& books() const { return computer_.books(); }

    const PlayedGame& game() const { return game_; }
    /// game(), with the clocks as they stand now.
    PlayedGame snapshot() const;
    const Clock& clock() const { return session_.clock(); }
    ComputerOpponent& computer() { return computer_; }

    bool isPersonToMove() const;
    /// The computer or the coach.
    bool isThinking() const { return computer_.isThinking() || coach_.isChecking(); }
    /// Makes the computer play the best move that it has so far.
    void moveNow();
    bool canMoveNow() const { return computer_.isThinking() && !game_.isSerious(); }
    /// A person's move.
    void play(Move move);

    /// As GameSession does it, but not in a serious game.
    void takeBack();
    bool canTakeBack() const;
    void redo();
    bool canRedo() const { return session_.canRedo(); }

    /// Brings the coach in or sends it away, unless the game is a serious one.
    void setCoached(bool coached);
    /// While there is one, the clocks and the computer wait for takeBack() or playOn().
    const std::optional<CoachWarning>& warning() const { return coach_.warning(); }
    void playOn();
    /// For help that was had elsewhere.
    void noteHelp();

    void askForHint();
    bool canAskForHint() const { return isPersonToMove() && !game_.isSerious(); }
    bool isLookingForHint() const { return adviser_.isBusy() && drawOffer_ != DrawOffer::Considered; }
    const std::optional<Hint>& hint() const { return hint_; }

    /// The computer answers by its score, unless it has offered one itself; two people at one board have
    /// agreed already.
    void offerDraw();
    DrawOffer drawOffer() const { return drawOffer_; }
    /// For the person against the computer, or the one to move.
    void resign();
    bool canConcede() const { return !game_.ending && game_.setup.mode != PlayMode::Watch; }

    /// Stops the clocks and the computer. A person's move ends the pause. A serious game has one only after a
    /// restart.
    void setPaused(bool paused);
    bool isPaused() const { return paused_; }
    bool canPause() const;

    /// Asks the arbiter again, as is needed once the endgame tables have been built.
    void reconsider();

signals:
    /// Anything that can be read above has changed, the running clock aside.
    void changed();
    /// game() has changed, and is worth saving.
    void gameChanged();
    /// start() is about to replace game().
    void givingWay();
    void started();
    void ended();
    /// The game has ended for the first time.
    void decided();
    /// Ten times a second while a clock runs.
    void ticked();

private:
    void load(PlayedGame game, bool paused);
    bool holdsTheGame() const override { return paused_ || coach_.holdsTheGame(); }
    void moved(Side mover) override;
    void settled(bool hasJustEnded) override;
    /// Drops what belongs to the end of the line, which is about to be another.
    void leaveThePosition();
    void considerDraw();

    std::shared_ptr<const Tables> tables_;

    PlayedGame game_;
    GameSession session_{game_, *this};
    QTimer ticker_;
    bool paused_ = false;
    std::optional<Hint> hint_;
    DrawOffer drawOffer_ = DrawOffer::None;
    Player person_;
    ComputerOpponent computer_;
    GameCoach coach_;
    /// Hints and draw offers get full strength, from an engine that tells the opponent nothing.
    EngineWorker adviser_;
};

} // namespace shashki
