#pragma once

#include "game_keeper.h"
#include "place.h"
#include "play_panel.h"
#include "stage.h"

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
    /// Opens the dialog with the last settings, and `fen` as the position.
    void askForNewGame(const QString& fen = {});
    /// The same, with the person on the side to move.
    void askForGameFrom(const Position& position);

signals:
    /// The dialog of askForGameFrom() has been accepted, and `replaced` is about to give way.
    void startingFromPosition(const shashki::PlayedGame& replaced);
    void analysisWanted();
    void reviewWanted();

private:
    /// `beforeStart` is called once it is accepted.
    void openNewGameDialog(const GameSetup& offered, const QString& fen,
                           const std::function<void()>& beforeStart);
    GameSetup lastSetup() const;
    void view(int ply);
    void followGame();
    void refresh();
    void showPlayers(const Line& shown);
    void showClocks();
    void showSuggestion();

    AppContext& context_;
    PlayController controller_;
    GameKeeper keeper_;
    PlayActions actions_;
    Stage stage_;
    StepActions steps_;
    PlayPanel panel_;
    QAction* copyPosition_;
    QAction* pastePosition_;
    /// Set while the user looks at an earlier position.
    std::optional<int> viewedPly_;
    bool warnedOfTime_ = false;
};

} // namespace shashki
