#pragma once

#include "place/place.h"
#include "progress/class_results.h"
#include "training/training_panel.h"

namespace shashki {

/// Train: puzzles, drills and repetition. It shows the controller's exercise on a stage and a panel,
/// and hands it what the user does there.
class TrainingPlace : public Place {
    Q_OBJECT

public:
    explicit TrainingPlace(AppContext& context);

    QString title() const override { return tr("Train"); }
    QWidget& panel() const override { return *panel_; }
    void setShown(bool shown) override;
    /// Of other variants there is only the lesson on the rules.
    void switchTo(Variant variant) override { controller_.teach(variant); }
    void reconsider() override { controller_.session().reconsider(); }

    /// The colour of an opening is switched here.
    void drillOpening(const Line& line, const QString& name);
    /// False, with a notice, if the side has nothing to play there.
    bool drillRepertoire(const wish::DrillRepertoire& wish);
    /// Begins with the first that is new or due.
    void drillPrepared(const wish::DrillPrepared& wish);
    void drillLesson(const Lesson& lesson) { controller_.drill(Course::Endings, exerciseOf(lesson)); }
    /// Makes puzzles of the mistakes of `side`, and says so if there are new ones.
    void learnFrom(const GameRecord& game, const Review& review, Side side);
    /// Opens the editor on the profile's set, over whichever place is shown. `draft` is an exercise to add.
    void editSet(const std::optional<Exercise>& draft, const std::function<void()>& onSaved = {});

    /// Reads in the files of pupils' `results`, if there are any.
    void showClass(const QStringList& results = {});

    TrainingController& controller() { return controller_; }

private:
    void listCourseCommands();
    void listSetCommands();
    void listHelpCommands();
    void listWaysOn();
    bool inTask() const { return controller_.page() == TrainingController::Page::Task; }
    bool taskIs(ExerciseSession::State state) { return inTask() && controller_.session().state() == state; }
    bool teachesRules() const { return controller_.course() == Course::FirstSteps; }
    void askForSet();
    void askForRepertoire();
    void offerEncodingsOf(const QString& path);
    /// Of the current list, or of new puzzles.
    void printWorksheet();
    void saveResults();

    void enterMove(Move move);
    void pressLockedBoard();
    void refresh();
    void showBoard();
    void showPlayers(const Exercise* exercise, Side toMove);
    void takeFocus();

    TrainingController controller_;
    StoredRows<HomeworkResults> class_;
    TrainingButtons buttons_;
    TrainingPanel* panel_ = nullptr;
    bool shown_ = false;
    TrainingController::Page lastPage_ = TrainingController::Page::Overview;
    /// The exercise for which the board was last turned, so that a flip by the user lasts.
    QString facedId_;
};

} // namespace shashki
