// The commands of TrainingPlace.

#include "training/training_place.h"

namespace shashki {

void TrainingPlace::listCourseCommands() {

    TrainingController& trainer = controller_;

    commands_.add(
        Menu::Game,
        {{"repeat",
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
         {"save-exercise", QT_TR_NOOP("Sa&ve as exercise…"), {}, [&] { askToSave(*trainer.inHand()); }},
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
    const auto playGame = [this] {
        controller_.showOverview();
        emit wanted(wish::FirstGame());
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
         {"finish-course", QT_TR_NOOP("Done"), {Qt::Key_Space, Qt::CTRL | Qt::Key_N}, goOn},
         {"play-a-game", QT_TR_NOOP("Play a game"), {Qt::Key_Space}, playGame}});
}

/// At most one of those on Space is possible at a time.
void TrainingPlace::enableCommands() {
    using Page = TrainingController::Page;
    using enum ExerciseSession::State;
    const ExerciseSession& session = controller_.session();
    const TrainingRecord& record = controller_.record();
    const Exercise* exercise = controller_.inHand();
    const Page page = controller_.page();
    const bool inTask = page == Page::Task;
    const bool over = inTask && session.isOver();
    const bool last = over && !controller_.hasNext();
    const bool lesson = controller_.course() == Course::FirstSteps;
    const auto is = [&](ExerciseSession::State state) { return inTask && session.state() == state; };
    commands_.enable({{"back", page != Page::Overview},
                      {"repeat", page == Page::Overview && !record.due(QDate::currentDate()).empty()},
                      {"start-exercise", page == Page::List && exercise},
                      {"close-repertoire", !record.repertoirePath.isEmpty()},
                      {"save-exercise", exercise && exercise->solution.plies() > 0 && !lesson},
                      {"print-worksheet",
                       controller_.course() == Course::Puzzles || (!controller_.list().empty() && !lesson)},
                      {"stop-repeating", exercise && record.repetitionOf(exercise->id)},
                      {"hint", is(Asking) || is(Refuted)},
                      {"solution", inTask && (!over || exercise->solution.plies() > 0)},
                      {"restart", inTask && session.line().plies() > 0},
                      // The engine would give the answer away.
                      {"analyse", inTask && !lesson && (over || session.result() == TryResult::Failed)},
                      {"try-again", is(Refuted)},
                      {"build-tables", is(NeedsTables)},
                      {"skip-exercise", inTask && !over},
                      {"next-exercise", over && !last},
                      {"finish-course", last && !lesson},
                      {"play-a-game", last && lesson}});
}

} // namespace shashki
