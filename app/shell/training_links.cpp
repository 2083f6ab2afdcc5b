#include "shell/training_links.h"

#include "analysis/analysis_place.h"
#include "books/books_place.h"
#include "common/actions.h"
#include "endgames/table_builds.h"
#include "play/play_place.h"
#include "shell/place_links.h"
#include "training/training_place.h"

#include <QCoreApplication>

namespace shashki {
namespace {

struct TrainingLinks {
    Q_DECLARE_TR_FUNCTIONS(TrainingLinks)
};

/// The side that the current player had in the game of Analyse, if that can be told.
std::optional<Side> playersSide(MainWindow& window, const Profile& player) {
    const GameRecord& game = window.place<AnalysisPlace>()->document().record();
    const PlayedGame& played = window.place<PlayPlace>()->controller().game();
    if (played.setup.mode == PlayMode::AgainstComputer && played.player == player &&
        played.line == game.tree.mainLine())
        return played.personSide;
    for (const Side side : bothSides)
        if (knownValue(game.tags, playerTag(side)) == player.shownName())
            return side;
    return std::nullopt;
}

void learnFromReviews(MainWindow& window, const Profiles& profiles) {
    auto* analysis = window.place<AnalysisPlace>();
    auto* training = window.place<TrainingPlace>();
    const auto learn = [analysis, training](Side side) {
        training->learnFrom(analysis->document().record(), analysis->review().review(), side);
    };
    // Whoever retries the mistakes of a side has claimed them.
    QObject::connect(analysis, &AnalysisPlace::retryBegun, training, learn);
    QObject::connect(&analysis->review(), &GameReview::completed, training, [&window, &profiles, learn] {
        if (const std::optional<Side> side = playersSide(window, profiles.current()))
            learn(*side);
    });
}

/// The position on the board with the moves that follow it. At the end of a line that began with a
/// set-up position, that whole line.
Line solutionAt(const GameTree& tree, NodeId node) {
    if (!tree.next(node) && tree.start() != Position::start())
        return tree.lineTo(node);
    Line solution(tree.position(node));
    for (std::optional<NodeId> next = tree.next(node); next; next = tree.next(*next))
        solution.push(tree.move(*next));
    return solution;
}

void saveAnalysisAsExercise(MainWindow& window, Notices& notices) {
    const GameDocument& document = window.place<AnalysisPlace>()->document();
    const Line solution = solutionAt(document.tree(), document.current());
    if (solution.plies() == 0) {
        notices.post(
            {TrainingLinks::tr("An exercise needs a solution. Enter its moves, go back to the position "
                               "where it begins, and save it then.")});
        return;
    }
    Exercise exercise = exerciseOf(ExerciseKind::Composed, solution, solution.start().toMove());
    exercise.goal = Goal::Win;
    window.place<TrainingPlace>()->askToSave(exercise);
}

/// Against the weakest level, unless a game is in progress.
void offerFirstGame(MainWindow& window) {
    PlayPlace& play = *window.place<PlayPlace>();
    window.showPlace(play);
    if (const PlayedGame& game = play.controller().game(); game.ending || game.line.plies() == 0)
        play.controller().start({.strength = {.level = Level::Weakest}});
}

} // namespace

void linkTraining(MainWindow& window, AppContext& context) {
    auto* training = window.place<TrainingPlace>();
    QObject::connect(training, &TrainingPlace::showWanted, training,
                     [&window, training] { window.showPlace(*training); });
    QObject::connect(training, &TrainingPlace::analysisWanted, training,
                     [&window](const Line& line, int ply) { analyseLine(window, line, ply); });
    QObject::connect(training, &TrainingPlace::firstGameWanted, training,
                     [&window] { offerFirstGame(window); });
    QObject::connect(window.place<BooksPlace>(), &BooksPlace::openingDrillWanted, training,
                     &TrainingPlace::drillOpening);
    QObject::connect(window.place<BooksPlace>(), &BooksPlace::lessonDrillWanted, training,
                     &TrainingPlace::drillLesson);
    QObject::connect(training, &TrainingPlace::tablesWanted, &window, &MainWindow::showTablesDialog);
    QObject::connect(&window.tableBuilds(), &TableBuilds::changed, &training->controller().session(),
                     &ExerciseSession::reconsider);
    QObject::connect(window.place<AnalysisPlace>(), &AnalysisPlace::exerciseWanted, training,
                     [&window, &context] { saveAnalysisAsExercise(window, context.notices); });
    learnFromReviews(window, context.profiles);
    window.offerHelp(makeAction(
        &window, {"first-steps", [] { return TrainingLinks::tr("&First steps: learn the rules"); }},
        [training] { training->showFirstSteps(); }));
}

} // namespace shashki
