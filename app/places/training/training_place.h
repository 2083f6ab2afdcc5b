#pragma once

#include "notation/drawing_tool.h"
#include "place/place.h"
#include "progress/class_results.h"
#include "training/caption.h"
#include "training/training_panel.h"

namespace shashki {

class SetEditor;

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
    /// Opens the editor on the coach's current set, over whichever place is shown. `draft` is an exercise to
    /// add.
    void editSet(const std::optional<Exercise>& draft, const std::function<void()>& onSaved = {});

    /// Calls `then` at once, unless the file is this player's homework. That takes a question, and is
    /// recorded.
    void askToSeeAnswers(const QString& path, QWidget* parent, const std::function<void()>& then);

    /// Reads in the files of pupils' `results`, if there are any.
    void showClass(const QStringList& results = {});

    TrainingController& controller() { return controller_; }

private:
    void listCourseCommands();
    void listExerciseCommands();
    void listCoachCommands();
    void listHelpCommands();
    void listWaysOn();
    bool inTask() const { return controller_.page() == TrainingController::Page::Task; }
    bool taskIs(ExerciseSession::State state) { return inTask() && controller_.session().state() == state; }
    bool teachesRules() const { return controller_.course() == Course::FirstSteps; }
    bool isSetOfExercises() const {
        return controller_.course() == Course::Exercises || controller_.course() == Course::Coach;
    }
    void askForSet();
    void askForNewSet();
    void askForOwnSet();
    SetEditor& openEditor(const QString& path, const std::optional<Exercise>& draft);
    void showInFolder();
    void askForRepertoire();
    void offerEncodingsOf(const QString& path);
    /// Of the current list, or of new puzzles.
    void printWorksheet();
    void handIn();

    void enterMove(Move move);
    void pressLockedBoard();
    void refresh();
    void showBoard();
    void showDrawings();
    void showCaptions();
    void showPlayers(const Exercise* exercise, Side toMove);
    void takeFocus();

    TrainingController controller_;
    StoredRows<HomeworkResults> class_;
    TrainingButtons buttons_;
    TrainingPanel* panel_ = nullptr;
    /// Holds what is drawn on the board, until the position changes.
    GameDocument sketch_;
    DrawingTool drawing_{stage_->board(), sketch_};
    /// Those of the task itself.
    BoardMarks taskMarks_;
    Caption* taskCaption_ = new Caption;
    Caption* verdictCaption_ = new Caption;
    bool shown_ = false;
    TrainingController::Page lastPage_ = TrainingController::Page::Overview;
    /// The exercise or the set for which the board was last turned, so that a flip by the user lasts.
    QString facedId_;
};

} // namespace shashki
