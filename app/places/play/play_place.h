#pragma once

#include "game/game_record.h"
#include "place/place.h"
#include "place/stage.h"
#include "play/game_keeper.h"
#include "play/game_launcher.h"
#include "play/play_panel.h"

namespace shashki {

/// Play: shows the controller's game on a stage and a panel, and hands it what the user does there.
class PlayPlace : public Place {
    Q_OBJECT

public:
    explicit PlayPlace(AppContext& context);

    QString title() const override { return tr("Play"); }
    Stage& stage() override { return stage_; }
    PlayPanel& panel() override { return panel_; }
    QList<QAction*> actions(Menu menu) const override;
    void setShown(bool shown) override;

    PlayController& controller() { return controller_; }
    /// The game as it stands, for a file or for analysis.
    GameRecord record() const;

    /// Opens the new-game dialog with `position`, and the person on the side to move.
    void askForGameFrom(const Position& position);
    /// The same for a game, or a match of two, that goes on from the end of `opening`. `name` is
    /// plain text, and may be empty.
    void askForGameAfter(const Line& opening, const QString& name, bool twoGames);

signals:
    /// One of those two dialogs has been accepted, and `replaced` is about to give way.
    void startingFromPosition(const shashki::PlayedGame& replaced);
    void analysisWanted();
    void reviewWanted();

private:
    void makeOwnActions();
    void linkCommands();
    void linkViews();
    void followProfiles();
    /// The game, and after it the coach's refutation while there is one.
    const Line& lineOnShow() const;
    void playRefutation();
    void view(int ply);
    void followGame();
    void refresh();
    void showBoard(const Line& shown);
    void showPlayers(const Line& shown);
    void showClocks();
    void showSuggestion();

    AppContext& context_;
    PlayController controller_;
    GameKeeper keeper_;
    ResultKeeper results_;
    PlayActions actions_;
    Stage stage_;
    GameLauncher launcher_;
    StepActions steps_;
    QAction* showRefutation_;
    PlayPanel panel_;
    QMenu* bookMenu_;
    QAction* copyPosition_ = nullptr;
    QAction* pastePosition_ = nullptr;
    QAction* playSuggestedLevel_ = nullptr;
    QAction* showResults_ = nullptr;
    QTimer refutationTimer_;
    /// Set while the user looks at another position than the game's last.
    std::optional<int> viewedPly_;
    bool warnedOfTime_ = false;
};

} // namespace shashki
