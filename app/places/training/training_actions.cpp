#include "training/training_actions.h"

#include "common/actions.h"
#include "training/training_place.h"

namespace shashki {

TrainingActions::TrainingActions(TrainingPlace& place, TrainingController& controller)
    : controller_(controller) {
    back =
        makeAction(this, {"back", [] { return tr("&Back"); }, {Qt::Key_Escape}}, [&] { controller.back(); });
    repeat = makeAction(
        this, {"repeat", [] { return tr("Re&peat what is due"); }, {Qt::Key_D}, [] { return tr("Repeat"); }},
        [&] { controller.open(Course::Repetition); });
    start = makeAction(this, {"start-exercise", [] { return tr("Start"); }},
                       [&] { controller.start(*controller.index()); });
    openExercises = makeAction(
        this, {"open-exercises", [] { return tr("Open &exercises…"); }, {}, [] { return tr("Open…"); }},
        [&] { place.askForFile(Course::Exercises); });
    openRepertoire = makeAction(
        this,
        {"open-repertoire", [] { return tr("Open a reper&toire…"); }, {}, [] { return tr("Repertoire…"); }},
        [&] { place.askForFile(Course::Openings); });
    closeRepertoire = makeAction(this, {"close-repertoire", [] { return tr("&Close the repertoire"); }},
                                 [&] { controller.library().closeRepertoire(); });
    saveExercise = makeAction(this, {"save-exercise", [] { return tr("Sa&ve as exercise…"); }},
                              [&] { place.askToSave(*controller.inHand()); });
    printWorksheet = makeAction(
        this, {"print-worksheet", [] { return tr("Print &worksheet…"); }, {}, [] { return tr("Print…"); }},
        [&] { place.printWorksheet(); });
    stopRepeating = makeAction(this, {"stop-repeating", [] { return tr("&Do not repeat this one"); }},
                               [&] { controller.stopRepeating(); });
    makeTaskActions(place);

    connect(&controller, &TrainingController::changed, this, &TrainingActions::enable);
    connect(&controller.session(), &ExerciseSession::changed, this, &TrainingActions::enable);
}

void TrainingActions::makeTaskActions(TrainingPlace& place) {
    ExerciseSession& session = controller_.session();
    hint = makeAction(this, {"hint", [] { return tr("&Hint"); }, {Qt::Key_H}}, [&] { session.giveHint(); });
    solution = makeAction(
        this,
        {"solution", [] { return tr("Show the &solution"); }, {Qt::Key_S}, [] { return tr("Solution"); }},
        [&] { session.showSolution(); });
    restart =
        makeAction(this, {"restart", [] { return tr("&Restart"); }, {Qt::Key_R}}, [&] { session.restart(); });
    analyse = makeAction(this, {"analyse", [] { return tr("&Analyse"); }, {Qt::Key_A}},
                         [&] { emit place.analysisWanted(session.line(), session.viewedPly()); });

    // At most one of those on Space is enabled at a time.
    tryAgain =
        makeAction(this, {"try-again", [] { return tr("Try again"); }, {Qt::Key_Space, Qt::CTRL | Qt::Key_Z}},
                   [&] { session.tryAgain(); });
    buildTables = makeAction(this, {"build-tables", [] { return tr("Build the tables…"); }},
                             [&] { emit place.tablesWanted(); });
    const auto goOn = [this] { controller_.next(); };
    skip = makeAction(this, {"skip-exercise", [] { return tr("Skip"); }, {Qt::Key_N}}, goOn);
    next = makeAction(this, {"next-exercise", [] { return tr("&Next"); }, {Qt::Key_Space, Qt::Key_N}}, goOn);
    finish = makeAction(this, {"finish-course", [] { return tr("Done"); }, {Qt::Key_Space, Qt::Key_N}}, goOn);
    playGame =
        makeAction(this, {"play-a-game", [] { return tr("Play a game"); }, {Qt::Key_Space}}, [this, &place] {
            controller_.showOverview();
            emit place.firstGameWanted();
        });
}

QAction* TrainingActions::urged() const {
    for (QAction* action : {tryAgain, buildTables, next, finish, playGame})
        if (action->isEnabled())
            return action;
    return nullptr;
}

void TrainingActions::enable() {
    using Page = TrainingController::Page;
    using State = ExerciseSession::State;
    const ExerciseSession& session = controller_.session();
    const TrainingRecord& record = controller_.record();
    const Exercise* exercise = controller_.inHand();
    const bool inTask = controller_.page() == Page::Task;
    const bool over = inTask && session.isOver();
    const bool lesson = controller_.course() == Course::FirstSteps;
    const auto is = [&](State state) { return inTask && session.state() == state; };

    back->setEnabled(controller_.page() != Page::Overview);
    repeat->setEnabled(controller_.page() == Page::Overview && !record.due(QDate::currentDate()).empty());
    start->setEnabled(controller_.page() == Page::List && exercise);
    closeRepertoire->setEnabled(!record.repertoirePath.isEmpty());
    saveExercise->setEnabled(exercise && exercise->solution.plies() > 0 && !lesson);
    printWorksheet->setEnabled(controller_.course() == Course::Puzzles ||
                               (!controller_.list().empty() && !lesson));
    stopRepeating->setEnabled(exercise && record.repetitionOf(exercise->id));

    hint->setEnabled(is(State::Asking) || is(State::Refuted));
    solution->setEnabled(inTask && (!over || exercise->solution.plies() > 0));
    restart->setEnabled(inTask && session.line().plies() > 0);
    // The engine would give the answer away.
    analyse->setEnabled(inTask && !lesson && (over || session.result() == TryResult::Failed));

    tryAgain->setEnabled(is(State::Refuted));
    buildTables->setEnabled(is(State::NeedsTables));
    skip->setEnabled(inTask && !over);
    next->setEnabled(over && controller_.hasNext());
    finish->setEnabled(over && !controller_.hasNext() && !lesson);
    playGame->setEnabled(over && !controller_.hasNext() && lesson);
    emit changed();
}

} // namespace shashki
