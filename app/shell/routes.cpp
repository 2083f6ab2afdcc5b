// The ways from one place to another.

#include "endgames/table_builds.h"
#include "shell/main_window.h"

namespace shashki {
namespace {

struct Router {
    void operator()(const wish::Show& /*wish*/) const { window.showPlace(from); }

    void operator()(const wish::Analyse& wish) const {
        window.showPlace(places.analysis);
        if (places.analysis.analyse(wish))
            places.analysis.stage().board().setFlipped(from.stage().board().isFlipped());
    }

    void operator()(const wish::Play& wish) const { places.play.askForGame(wish); }

    void operator()(const wish::FirstGame& wish) const {
        window.showPlace(places.play);
        places.play.offerFirstGame(wish.variant);
    }

    void operator()(const wish::DrillOpening& wish) const {
        window.showPlace(places.training);
        places.training.drillOpening(wish.line, wish.name);
    }

    void operator()(const wish::DrillRepertoire& wish) const {
        if (places.training.drillRepertoire(wish))
            window.showPlace(places.training);
    }

    void operator()(const wish::DrillPrepared& wish) const {
        window.showPlace(places.training);
        places.training.drillPrepared(wish);
    }

    void operator()(const wish::ShowRepertoire& wish) const {
        window.showPlace(places.books);
        places.books.showRepertoire(wish.side);
    }

    void operator()(const wish::ShowOpponent& wish) const {
        window.showPlace(places.books);
        places.books.showOpponent(wish.name, wish.colour);
    }

    void operator()(const wish::FindTraps& wish) const {
        window.showPlace(places.books);
        places.books.findTraps(wish.line);
    }

    void operator()(const wish::OpenBase& wish) const { places.analysis.files().openAsBase(wish.path); }

    void operator()(const wish::DrillLesson& wish) const {
        window.showPlace(places.training);
        places.training.drillLesson(wish.lesson);
    }

    void operator()(const wish::SaveExercise& wish) const {
        Exercise exercise = exerciseOf(ExerciseKind::Composed, wish.solution, wish.solution.start().toMove());
        exercise.goal = Goal::Win;
        places.training.editSet(exercise, wish.onSaved);
    }

    void operator()(const wish::Homework& wish) const {
        window.showPlace(places.training);
        places.training.controller().library().openSet(wish.path);
        context.notices.post(
            {.text = MainWindow::tr("This file is homework, so it opens without its answers."),
             .offer = MainWindow::tr("Open in Analyse"),
             .onAccepted = [all = &places, parent = &window, path = wish.path] {
                 all->training.askToSeeAnswers(path, parent,
                                               [all, path] { all->analysis.files().openAsBase(path); });
             }});
    }

    void operator()(const wish::LearnFromReview& wish) const {
        std::optional<Side> side = places.play.personsSideIn(wish.game.tree.mainLine());
        side = side ? side : sideOf(context.profiles.current(), wish.game.tags);
        // To retry the opponent's mistakes does not make them one's own.
        if (wish.side)
            side = side.value_or(*wish.side) == wish.side && !isComputer(wish.game.tags, *wish.side)
                       ? wish.side
                       : std::nullopt;
        if (side)
            places.training.learnFrom(wish.game, wish.review, *side);
    }

    void operator()(const wish::BuildTables& /*wish*/) const { window.showTablesDialog(); }

    void operator()(const wish::OfferTables& /*wish*/) const {
        window.tableBuilds().offerFor(from.stage().board().position(),
                                      [main = &window] { main->showTablesDialog(); });
    }

    MainWindow& window;
    Places& places;
    AppContext& context;
    Place& from;
};

} // namespace

void MainWindow::route(Place& from, const Wish& wish) {
    std::visit(Router{*this, places_, context_, from}, wish);
}

} // namespace shashki
