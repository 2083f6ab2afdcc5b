#pragma once

#include "place/line_cursor.h"
#include "place/place.h"
#include "play/game_launcher.h"
#include "play/play_panel.h"
#include "play/premove_input.h"

namespace shashki {

class DepartureBar;

/// Play: shows the controller's game on a stage and a panel, and hands it what the user does there.
class PlayPlace : public Place {
    Q_OBJECT

public:
    explicit PlayPlace(AppContext& context);

    QString title() const override { return tr("Play"); }
    PlayPanel& panel() const override { return *panel_; }
    std::optional<GameRecord> printableGame() const override { return record(); }
    void setShown(bool shown) override;
    void switchTo(Variant variant) override { launcher_.askIn(variant); }
    void reconsider() override { controller_.reconsider(); }

    PlayController& controller() { return controller_; }
    /// The game as it stands, for a file or for analysis.
    GameRecord record() const;

    /// Opens the new-game dialog.
    void askForGame(const wish::Play& wish) { launcher_.askAfter(wish); }
    /// Against the weakest level, unless a game is in progress.
    void offerFirstGame(Variant variant);
    /// The person's side, if `line` is the game against the computer that is on the board.
    std::optional<Side> personsSideIn(const Line& line) const;
    /// The other places have an engine or a book to ask, and are shut while it is.
    bool isSerious() const { return controller_.game().isSerious(); }

signals:
    /// isSerious() may be different.
    void gameChanged();

private:
    void listGameCommands();
    void listEditCommands();
    void listEngineCommands();
    Level suggestedLevel() const;
    void linkBoard();
    void linkViews();
    void seatPlayer();
    ComputerOpponent::OpeningChoice openingsFor(Side computer) const;
    bool showsPresent() const { return cursor_.lineSoFar() == controller_.game().line; }
    void playRefutation();
    void showGame(int ply);
    void followGame();
    void playPremove();
    void refresh();
    void showBoard(const Line& shown);
    void showPlayers(const Line& shown);
    void showClocks();
    void showCommands();

    PlayController controller_;
    PlayerGames games_;
    GameLauncher launcher_;
    PremoveInput premove_;
    PlayPanel::Buttons buttons_;
    QAction* suggestedLevel_ = nullptr;
    PlayPanel* panel_ = nullptr;
    DepartureBar* departure_;
    /// In the game, and after it in the coach's refutation while there is one.
    LineCursor cursor_{Milliseconds(1200)};
    bool warnedOfTime_ = false;
};

} // namespace shashki
