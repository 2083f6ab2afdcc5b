// The commands of TrainingPlace.

#include "training/training_place.h"

namespace shashki {

void TrainingPlace::listCourseCommands() {

    TrainingController& trainer = controller_;

    commands_.add(
        Menu::Game,
        {{"today",
          QT_TR_NOOP("To&day's training"),
          {Qt::CTRL | Qt::Key_T},
          [&] { trainer.open(Course::Today); },
          QT_TR_NOOP("Start")},
         {"repeat",
          QT_TR_NOOP("Re&peat what is due"),
          {Qt::CTRL | Qt::Key_D},
          [&] { trainer.open(Course::Repetition); },
          QT_TR_NOOP("Repeat")},
         {"back", QT_TR_NOOP("&Back"), {Qt::Key_Escape}, [&] { trainer.back(); }},
         {},
         {"open-exercises",
          QT_TR_NOOP("Open &exercises…"),
          {},
          [&] { askForFile(Course::Exercises); },
          QT_TR_NOOP("Open…")},
         {"open-repertoire",
          QT_TR_NOOP("Open a reper&toire…"),
          {},
          [&] { askForFile(Course::Openings); },
          QT_TR_NOOP("Repertoire…")},
         {"close-repertoire",
          QT_TR_NOOP("&Close the repertoire"),
          {},
          [&] { trainer.library().closeRepertoire(); }},
         {},
         {"save-exercise", QT_TR_NOOP("Sa&ve as exercise…"), {}, [&] { editSet(*trainer.inHand()); }},
         {"edit-set",
          QT_TR_NOOP("Ed&it the set of exercises…"),
          {},
          [&] { editSet({}); },
          QT_TR_NOOP("Edit…")},
         {"set-for-all",
          QT_TR_NOOP("Set it for &all players"),
          {},
          [&] { trainer.library().setForAll(); },
          QT_TR_NOOP("Set for all")},
         {"save-results",
          QT_TR_NOOP("&Save my results for the coach…"),
          {},
          [&] { saveResults(); },
          QT_TR_NOOP("Hand in…")},
         {"class-results",
          QT_TR_NOOP("&Results of the class…"),
          {},
          [&] { showClass(); },
          QT_TR_NOOP("Class…")},
         {},
         {"print-worksheet",
          QT_TR_NOOP("Print &worksheet…"),
          {},
          [&] { printWorksheet(); },
          QT_TR_NOOP("Print…")},
         {"stop-repeating", QT_TR_NOOP("&Do not repeat this one"), {}, [&] { trainer.stopRepeating(); }}});
    commands_.add(Menu::None,
                  {{"start-exercise", QT_TR_NOOP("Start"), {}, [&] { trainer.start(*trainer.index()); }}});
    commands_.append(Menu::View, steps_.actions());
}

void TrainingPlace::listTaskCommands() {

    ExerciseSession& session = controller_.session();
    const auto goOn = [this] { controller_.next(); };
    const auto analyse = [&] {
        emit wanted(wish::Analyse{{.tree = GameTree(session.line())}, session.viewedPly()});
    };
    const auto takeOver = [&] {
        if (session.exercise().kind == ExerciseKind::Example)
            controller_.next();
        else
            session.restart();
    };
    const auto showAgain = [&] {
        if (const auto& attempt = session.lastAttempt(); attempt && attempt->verdict.why)
            stage_->demonstrate(attempt->verdict.why->shown());
        else
            session.present(Exercise(session.exercise()));
    };
    const auto playGame = [this] {
        const Variant variant = controller_.session().line().variant();
        controller_.showOverview();
        emit wanted(wish::FirstGame{variant});
    };
    const auto teachNext = [&] {
        controller_.teach(allVariants[static_cast<std::size_t>(session.line().variant()) + 1]);
    };

    commands_.add(Menu::Edit,
                  {{"hint", QT_TR_NOOP("&Hint"), {Qt::CTRL | Qt::Key_H}, [&] { session.giveHint(); }},
                   {"solution",
                    QT_TR_NOOP("Show the &solution"),
                    {Qt::CTRL | Qt::Key_J},
                    [&] { session.showSolution(); },
                    QT_TR_NOOP("Solution")},
                   {"restart", QT_TR_NOOP("&Restart"), {Qt::CTRL | Qt::Key_R}, [&] { session.restart(); }},

                   {"analyse", QT_TR_NOOP("&Analyse"), {Qt::CTRL | Qt::Key_A}, analyse},
                   {},
                   {"try-again",
                    QT_TR_NOOP("Try again"),
                    {Qt::Key_Space, Qt::CTRL | Qt::Key_Z},
                    [&] { session.tryAgain(); }},
                   {"skip-exercise", QT_TR_NOOP("Skip"), {Qt::CTRL | Qt::Key_N}, goOn},
                   {"next-exercise", QT_TR_NOOP("&Next"), {Qt::Key_Space, Qt::CTRL | Qt::Key_N}, goOn}});
    commands_.add(
        Menu::None,
        {{"build-tables", QT_TR_NOOP("Build the tables…"), {}, [&] { emit wanted(wish::BuildTables()); }},
         {"now-you", QT_TR_NOOP("Now you"), {Qt::Key_Space}, takeOver},
         {"show-again", QT_TR_NOOP("Show me"), {}, showAgain},
         {"finish-course", QT_TR_NOOP("Done"), {Qt::Key_Space, Qt::CTRL | Qt::Key_N}, goOn},
         {"next-variant", QT_TR_NOOP("Another variant"), {}, teachNext},
         {"play-a-game", QT_TR_NOOP("Play a game"), {Qt::Key_Space}, playGame}});
}

/// At most one of those on Space is possible at a time.
void TrainingPlace::enableCommands() {
    using TrainerPage = TrainingController::Page;
    using enum ExerciseSession::State;
    const ExerciseSession& session = controller_.session();
    const TrainingRecord& record = controller_.record();
    const Exercise* exercise = controller_.inHand();
    const TrainerPage page = controller_.page();
    const bool inTask = page == TrainerPage::Task;
    const bool over = inTask && session.isOver();
    const bool last = over && !controller_.hasNext();
    const bool lesson = controller_.course() == Course::FirstSteps;
    const auto is = [&](ExerciseSession::State state) { return inTask && session.state() == state; };
    const bool hasSet = !record.exercisesPath.isEmpty();
    const bool isExplained = is(Refuted) && session.lastAttempt() && session.lastAttempt()->verdict.why;
    commands_.enable(
        {{"today", page == TrainerPage::Overview && !record.daily.on(QDate::currentDate()).isDone()},
         {"set-for-all", hasSet && context_.profiles.all().size() > 1},
         {"save-results", hasSet},
         {"now-you", is(Showing)},
         {"show-again", is(Showing) || isExplained},
         {"back", page != TrainerPage::Overview},
         {"repeat", page == TrainerPage::Overview && !record.due(QDate::currentDate()).empty()},
         {"start-exercise", page == TrainerPage::List && exercise},
         {"close-repertoire", !record.repertoirePath.isEmpty()},
         {"save-exercise", exercise && exercise->solution.plies() > 0 && !lesson},
         {"print-worksheet",
          controller_.course() == Course::Puzzles || (!controller_.list().empty() && !lesson)},
         {"stop-repeating", exercise && record.repetitionOf(exercise->id)},
         {"hint", is(Asking) || is(Refuted)},
         {"solution", inTask && !is(Showing) && (!over || exercise->solution.plies() > 0)},
         {"restart", inTask && !is(Showing) && session.line().plies() > 0},
         // The engine would give the answer away.
         {"analyse", inTask && !lesson && (over || is(Showing) || isFailure(session.result()))},
         {"try-again", is(Refuted)},
         {"build-tables", is(NeedsTables)},
         {"skip-exercise", inTask && !over},
         {"next-exercise", over && !last},
         {"finish-course", last && !lesson},
         {"next-variant", last && lesson && session.line().variant() != allVariants.back()},
         {"play-a-game", last && lesson}});
}

} // namespace shashki
