#pragma once

#include "place/app_context.h"
#include "place/wish.h"
#include "play/player_games.h"

namespace shashki {

class NewGameDialog;

/// Gets the controller's next game going: asks for its terms, remembers them, and draws its ballot.
class GameLauncher : public QObject {
    Q_OBJECT

public:
    GameLauncher(AppContext& context, PlayController& controller, const PlayerGames& games,
                 QWidget& dialogParent);

    /// For a start of the program with no game to go on with.
    void startFirstGame();
    /// With the coach, at the weakest level, which the dialog then offers too.
    void startForBeginner(Variant variant);
    void playAgain();
    void playSuggestedLevel();

    /// Opens the dialog with the last terms, and `fen` as the position if there is one.
    void ask(const QString& fen = {});
    void askIn(Variant variant);
    /// Opens it for a game that goes on from an opening.
    void askAfter(const wish::Play& wish);

signals:
    /// The dialog of askAfter() has been accepted, and its game is about to begin.
    void startingFromElsewhere();

private:
    GameSetup lastSetup() const;
    void remember(GameSetup setup);
    NewGameDialog* openDialog(const GameSetup& offered, bool fromElsewhere);
    void start(GameSetup setup);

    AppContext& context_;
    PlayController& controller_;
    const PlayerGames& games_;
    QWidget& dialogParent_;
    Worker dealing_;
};

} // namespace shashki
