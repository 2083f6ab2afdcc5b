#pragma once

#include "place/place.h"
#include "place/stage.h"
#include "training/training_panel.h"

namespace shashki {

/// Train: puzzles, drills and repetition. It shows the controller's exercise on a stage and a panel,
/// and hands it what the user does there.
class TrainingPlace : public Place {
    Q_OBJECT

public:
    explicit TrainingPlace(AppContext& context);

    QString title() const override { return tr("Train"); }
    Stage& stage() override { return stage_; }
    QWidget& panel() override { return panel_; }
    QList<QAction*> actions(Menu menu) const override;
    void setShown(bool shown) override;

    /// These three bring the place to the front. The colour of an opening is switched here.
    void drillOpening(const Line& line, const QString& name);
    void drillLesson(const Lesson& lesson);
    void showFirstSteps();

    /// Makes puzzles of the mistakes of `side`, and says so if there are new ones.
    void learnFrom(const GameRecord& game, const Review& review, Side side);
    /// For Course::Openings or Course::Exercises.
    void askForFile(Course course);
    /// The dialog stands over the window, whichever place is shown.
    void askToSave(const Exercise& exercise);

    /// Of the current list, or of new puzzles.
    void printWorksheet();

    TrainingController& controller() { return controller_; }

signals:
    void showWanted();
    /// With the position after `ply` moves on the board.
    void analysisWanted(const shashki::Line& line, int ply);
    void tablesWanted();
    /// A newcomer has been through the first steps.
    void firstGameWanted();

private:
    void enterMove(Move move);
    void pressLockedBoard();
    void refresh();
    void showBoard();
    void showPlayers(const Exercise* exercise, Side toMove);
    BoardMarks marks() const;
    void takeFocus();

    AppContext& context_;
    TrainingController controller_;
    TrainingActions actions_;
    Stage stage_;
    StepActions steps_;
    TrainingPanel panel_;

    bool shown_ = false;
    TrainingController::Page lastPage_ = TrainingController::Page::Overview;
    /// The exercise for which the board was last turned, so that a flip by the user lasts.
    QString facedId_;
};

} // namespace shashki
