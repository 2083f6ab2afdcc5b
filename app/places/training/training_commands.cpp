// The commands of TrainingPlace.

#include "training/training_place.h"

namespace shashki {

void TrainingPlace::listCourseCommands() {
    using enum TrainingController::Page;
    TrainingController& trainer = controller_;
    CommandList& game = menus_.game;
    buttons_.today = game.add("today", QT_TR_NOOP("To&day's training"), {Qt::CTRL | Qt::Key_T})
                         .shortly(QT_TR_NOOP("Start"))
                         .enabledIf([&] {
                             return trainer.page() == Overview &&
                                    !trainer.record().daily.on(QDate::currentDate()).isDone();
                         })
                         .does([&] { trainer.open(Course::Today); });
    buttons_.repeat =
        game.add("repeat", QT_TR_NOOP("Re&peat what is due"), {Qt::CTRL | Qt::Key_D})
            .shortly(QT_TR_NOOP("Repeat"))
            .enabledIf([&] {
                return trainer.page() == Overview && !trainer.library().due(QDate::currentDate()).empty();
            })
            .does([&] { trainer.open(Course::Repetition); });
    buttons_.back = game.add("back", QT_TR_NOOP("&Back"), {Qt::Key_Escape})
                        .enabledIf([&] { return trainer.page() != Overview; })
                        .does([&] { trainer.back(); });
    game.addSeparator();
    buttons_.openSet =
        game.add("open-exercises", QT_TR_NOOP("Open &exercises…")).shortly(QT_TR_NOOP("Open…")).does([&] {
            askForSet();
        });
    buttons_.saveResults = game.add("save-results", QT_TR_NOOP("&Save my results for the coach…"))
                               .shortly(QT_TR_NOOP("Hand in…"))
                               .enabledIf([&] { return !trainer.record().exercisesPath.isEmpty(); })
                               .does([&] { handIn(); });
    buttons_.openRepertoire = game.add("open-repertoire", QT_TR_NOOP("Add a file to my reper&toire…"))
                                  .shortly(QT_TR_NOOP("Repertoire…"))
                                  .does([&] { askForRepertoire(); });
    game.addSeparator();
    buttons_.startExercise = addCommand(this, "start-exercise", QT_TR_NOOP("Start"))
                                 .enabledIf([&] { return trainer.page() == List && trainer.inHand(); })
                                 .does([&] { trainer.start(*trainer.index()); });
    menus_.view.append(steps_.actions());
}

void TrainingPlace::listCoachCommands() {
    const CoachSets& sets = controller_.library().coach();
    CommandList& game = menus_.game;
    const auto add = [&](const char* name, const char* text, bool needsSet) -> Command& {
        return game.add(name, text)
            .visibleIf([this] { return controller_.showsCoachPage(); })
            .enabledIf([&sets, needsSet] { return !needsSet || sets.chosen(); });
    };
    buttons_.coachPage = game.add("coach-page", QT_TR_NOOP("For the &coach"))
                             .visibleIf([this] { return !controller_.showsCoachPage(); })
                             .does([this] { controller_.open(Course::Coach); });
    buttons_.sets << add("new-set", QT_TR_NOOP("&New set…"), false).does([this] { askForNewSet(); })
                  << add("add-set", QT_TR_NOOP("Add a &file…"), false).does([this] { askForOwnSet(); });
    buttons_.set
        << add("edit-set", QT_TR_NOOP("Ed&it the set…"), true).shortly(QT_TR_NOOP("Edit…")).does([this] {
               editSet({});
           })
        << buttons_.printWorksheet
        << add("show-in-folder", QT_TR_NOOP("Show in fo&lder"), true).does([this] { showInFolder(); });
    buttons_.pupils << add("show-set", QT_TR_NOOP("S&how it on the board"), true)
                           .shortly(QT_TR_NOOP("To the board"))
                           .enabledIf([this] { return !controller_.list().empty(); })
                           .does([this] { controller_.start(0); })
                    << add("set-for-all", QT_TR_NOOP("Set it for &all players"), true)
                           .shortly(QT_TR_NOOP("Set for all"))
                           .enabledIf([&] { return sets.chosen() && context_.profiles.all().size() > 1; })
                           .does([&] { controller_.library().setForAll(sets.chosen()->path); })
                    << add("class-results", QT_TR_NOOP("&Results of the class…"), false)
                           .shortly(QT_TR_NOOP("Results…"))
                           .does([this] { showClass(); });
    game.addSeparator();
}

void TrainingPlace::listExerciseCommands() {
    TrainingController& trainer = controller_;
    CommandList& game = menus_.game;
    // The first two show answers, which a pupil gets only by a try.
    const auto mayShowAnswers = [&] { return !teachesRules() && trainer.course() != Course::Exercises; };
    game.add("save-exercise", QT_TR_NOOP("Sa&ve as exercise…"))
        .enabledIf([&, mayShowAnswers] {
            return trainer.inHand() && trainer.inHand()->solution.plies() > 0 && mayShowAnswers();
        })
        .does([&] { editSet(*trainer.inHand()); });
    buttons_.printWorksheet =
        game.add("print-worksheet", QT_TR_NOOP("Print &worksheet…"))
            .shortly(QT_TR_NOOP("Print…"))
            .enabledIf([&, mayShowAnswers] {
                return trainer.course() == Course::Puzzles || (!trainer.list().empty() && mayShowAnswers());
            })
            .does([&] { printWorksheet(); });
    game.add("stop-repeating", QT_TR_NOOP("&Do not repeat this one"))
        .enabledIf([&] { return trainer.inHand() && trainer.record().repetitionOf(trainer.inHand()->id); })
        .does([&] { trainer.stopRepeating(); });
    game.addSeparator();
}

void TrainingPlace::listHelpCommands() {
    using enum ExerciseSession::State;
    ExerciseSession& session = controller_.session();
    CommandList& edit = menus_.edit;
    buttons_.task = addTaskCommands(this, session, *stage_, [this] { return inTask(); });
    edit.append(buttons_.task.helps);
    // Before that, the engine would give the answer away.
    const auto isAnswered = [&] {
        return session.isOver() || taskIs(Showing) || isFailure(session.result());
    };
    edit.add("analyse", QT_TR_NOOP("&Analyse"), {Qt::CTRL | Qt::Key_A})
        .enabledIf([&, isAnswered] { return inTask() && !teachesRules() && isAnswered(); })
        .does([&] {
            emit wanted(wish::Analyse{{.tree = GameTree(session.line())}, session.cursor().ply()});
        });
    buttons_.task.helps = edit.actions();
    edit.addSeparator();
}

/// At most one of those on Space is possible at a time.
void TrainingPlace::listWaysOn() {
    using enum ExerciseSession::State;
    ExerciseSession& session = controller_.session();
    CommandList& edit = menus_.edit;
    const auto goOn = [this] { controller_.next(); };
    const auto isAtEnd = [&] { return inTask() && session.isOver() && !controller_.hasNext(); };

    edit.append(buttons_.task.waysOn);
    QAction* skip = edit.add("skip-exercise", QT_TR_NOOP("Skip"), {Qt::CTRL | Qt::Key_N})
                        .enabledIf([&] { return inTask() && !session.isOver(); })
                        .does(goOn);
    buttons_.task.waysOn << edit.add("next-exercise", QT_TR_NOOP("&Next"),
                                     {Qt::Key_Space, Qt::CTRL | Qt::Key_N})
                                .enabledIf(
                                    [&] { return inTask() && session.isOver() && controller_.hasNext(); })
                                .does(goOn);

    // A presenter's remote sends these two keys.
    const auto addStep = [&](const char* name, const char* text, Qt::Key key, int step) {
        const auto target = [this, step] { return controller_.index().value_or(0) + step; };
        edit.add(name, text, {key})
            .visibleIf([this] { return inTask() && isSetOfExercises(); })
            .enabledIf([this, target] { return target() >= 0 && target() < std::ssize(controller_.list()); })
            .does([this, target] { controller_.start(target()); });
    };
    addStep("exercise-before", QT_TR_NOOP("Previous exercise"), Qt::Key_PageUp, -1);
    addStep("exercise-after", QT_TR_NOOP("Following exercise"), Qt::Key_PageDown, 1);

    CommandList ways(this);
    ways.add("build-tables", QT_TR_NOOP("Build the tables…"))
        .enabledIf([&] { return taskIs(NeedsTables); })
        .does([&] { emit wanted(wish::BuildTables()); });
    ways.add("now-you", QT_TR_NOOP("Now you"), {Qt::Key_Space})
        .enabledIf([&] { return taskIs(Showing); })
        .does([&] {
            if (session.exercise().kind == ExerciseKind::Example)
                controller_.next();
            else
                session.restart();
        });
    ways.add("finish-course", QT_TR_NOOP("Done"), {Qt::Key_Space, Qt::CTRL | Qt::Key_N})
        .enabledIf([&, isAtEnd] { return isAtEnd() && !teachesRules(); })
        .does(goOn);
    ways.add("play-a-game", QT_TR_NOOP("Play a game"), {Qt::Key_Space})
        .enabledIf([&, isAtEnd] { return isAtEnd() && teachesRules(); })
        .does([&] {
            const Variant variant = session.line().variant();
            controller_.showOverview();
            emit wanted(wish::FirstGame{variant});
        });
    buttons_.task.waysOn << ways.actions();

    buttons_.task.otherWays
        << addCommand(this, "next-variant", QT_TR_NOOP("Another variant"))
               .enabledIf([&, isAtEnd] {
                   return isAtEnd() && teachesRules() && session.line().variant() != allVariants.back();
               })
               .does([&] {
                   controller_.teach(allVariants[static_cast<std::size_t>(session.line().variant()) + 1]);
               });
    buttons_.task.otherWays << skip;
}

} // namespace shashki
