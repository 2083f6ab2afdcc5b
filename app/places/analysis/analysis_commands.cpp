// The commands of AnalysisPlace that concern its game as a whole.

#include "analysis/analysis_place.h"
#include "library/my_games.h"
#include "review/solution_dialog.h"
#include "rules/move_generator.h"
#include "state/captures_setting.h"
#include "wording/line_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace shashki {
namespace {

/// The position on the board with the moves that follow it. At the end of a line that began with a
/// set-up position, that whole line.
Line solutionAt(const GameTree& tree, NodeId node) {
    if (!tree.next(node) && !tree.start().isStart())
        return tree.lineTo(node);
    Line solution(tree.position(node));
    for (std::optional<NodeId> next = tree.next(node); next; next = tree.next(*next))
        solution.push(tree.move(*next));
    return solution;
}

} // namespace

void AnalysisPlace::listGameCommands() {
    const auto closeOthers = [this] {
        for (int index = tabs_.count() - 1; index >= 0; --index)
            if (index != tabs_.shownIndex() && !tabs_.contents(index).isModified)
                tabs_.close(index);
    };
    commands_.add(
        Menu::Game,
        {{"new-analysis",
          QT_TR_NOOP("&New analysis"),
          {Qt::CTRL | Qt::Key_N, Qt::CTRL | Qt::Key_T},
          [this] { analyse({{.tree = GameTree(Position::start(document_.position().variant()))}}); }},
         {"close-game",
          QT_TR_NOOP("&Close the tab"),
          {Qt::CTRL | Qt::Key_W},
          [this] { files_.closeGame(tabs_.shownIndex()); }},
         {"close-others", QT_TR_NOOP("Close the other saved tabs"), {}, closeOthers},
         {},
         {"set-up",
          QT_TR_NOOP("Set &up a position…"),
          {Qt::CTRL | Qt::Key_E},
          [this] { setUpPosition(); },
          QT_TR_NOOP("Set up")},
         {"play-from-here",
          QT_TR_NOOP("&Play from here…"),
          {Qt::CTRL | Qt::Key_G},
          [this] { emit wanted(wish::Play{Line(document_.position())}); },
          QT_TR_NOOP("Play from here")},
         {"drill", QT_TR_NOOP("Dri&ll this"), {Qt::CTRL | Qt::Key_D}, [this] { drill(); }},
         {"review", QT_TR_NOOP("Re&view the game"), {Qt::CTRL | Qt::Key_R}, [this] { startReview(); }},
         {"retry", QT_TR_NOOP("Re&try my mistakes"), {}, [this] { retry(usersSide()); }},
         {"check-solution",
          QT_TR_NOOP("C&heck the solution…"),
          {Qt::CTRL | Qt::Key_J},
          [this] { checkSolution(); }},
         {"save-exercise", QT_TR_NOOP("Save as e&xercise…"), {}, [this] { saveExercise(); }},
         {}});
    commands_.append(Menu::Game, files_.actions());
}

void AnalysisPlace::listOtherCommands() {
    QClipboard* clipboard = QGuiApplication::clipboard();
    const auto copyGame = [this, clipboard](PdnDialect dialect) {
        clipboard->setText(QString::fromStdString(writePdn(namedRecord(), dialect)));
    };
    const auto turnTab = [this](int steps) {
        tabs_.show((tabs_.shownIndex() + steps + tabs_.count()) % tabs_.count());
    };
    const auto filters = [this]() -> FilterForm& {
        setMode(Mode::Game);
        panel_->showSection(AnalysisPanel::Section::Games);
        if (files_.controller().bases().empty())
            files_.openFile(myGamesPath());
        return files_.panel().browser().filters();
    };
    const Commands& tree = tree_->commands().table();

    commands_.append(Menu::Edit, tree.named({"undo", "redo"}));
    commands_.add(
        Menu::Edit,
        {{},
         {"copy-fen",
          QT_TR_NOOP("&Copy the position (FEN)"),
          {Qt::CTRL | Qt::Key_C},
          [this, clipboard] { clipboard->setText(fenString(stage_->board().position())); }},
         {"copy-pdn",
          QT_TR_NOOP("Copy the &game (PDN)"),
          {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
          [this, copyGame] { copyGame(context_.settings.get(capturesSetting)); }},
         {"copy-lidraughts",
          QT_TR_NOOP("Copy the game for &lidraughts"),
          {},
          [copyGame] { copyGame(PdnDialect::Lidraughts); }},
         {"paste",
          QT_TR_NOOP("&Paste"),
          {Qt::CTRL | Qt::Key_V},
          [this, clipboard] { paste(clipboard->text()); }},
         {"find-games", QT_TR_NOOP("&Find games"), {Qt::CTRL | Qt::Key_F}, [=] { filters().setFocus(); }},
         {"find-structure",
          QT_TR_NOOP("Search by s&tructure…"),
          {Qt::CTRL | Qt::SHIFT | Qt::Key_F},
          [=] { filters().askForStructure(); }},
         {}});
    commands_.append(Menu::Edit, tree.in(Menu::Edit));
    commands_.append(Menu::View, steps_.actions() + tree.in(Menu::View));
    commands_.add(
        Menu::View,
        {{"previous-tab", QT_TR_NOOP("Previous tab"), {Qt::CTRL | Qt::Key_PageUp}, [=] { turnTab(-1); }},
         {"next-tab", QT_TR_NOOP("Next tab"), {Qt::CTRL | Qt::Key_PageDown, Qt::CTRL | Qt::Key_Tab}, [=] {
              turnTab(1);
          }}});
    commands_.append(Menu::Engine, engine_->menuActions());

    gameActions_.setExclusionPolicy(QActionGroup::ExclusionPolicy::None);
    for (QAction* action : commands_.in(Menu::View) + tree.in(Menu::Edit) + tree.in(Menu::None) +
                               commands_.named({"set-up", "play-from-here", "drill", "review", "retry",
                                                "check-solution", "save-exercise", "close-game"}))
        if (action)
            gameActions_.addAction(action);
}

void AnalysisPlace::enableCommands() {
    const GameTree& tree = document_.record().tree;
    commands_.enable({{"play-from-here", hasMove(document_.position())},
                      {"drill", document_.tree().next(NodeId::Root).has_value()},
                      {"check-solution", tree.next(SolutionDialog::startOfSolution(document_)).has_value()},
                      {"review", !review_.mainLine().empty()},
                      {"retry", !review_.review().moves.empty() && !review_.isRunning()}});
}

Side AnalysisPlace::usersSide() const {
    const Tags& tags = document_.record().tags;
    const Side nearSide = stage_->board().nearSide();
    return sideOf(context_.profiles.current(), tags)
        .value_or(isComputer(tags, nearSide) ? opponent(nearSide) : nearSide);
}

void AnalysisPlace::drill() {
    GameRecord game = document_.record();
    game.tree = document_.tree();
    emit wanted(wish::DrillRepertoire{game, document_.current(), stage_->board().nearSide(),
                                      tabs_.gameName(tabs_.shownIndex())});
}

void AnalysisPlace::checkSolution() {
    (new SolutionDialog(document_, context_, stage_))->open();
}

void AnalysisPlace::saveExercise() {
    const Line solution = solutionAt(document_.tree(), document_.current());
    // A tab that holds nothing but the exercise has nothing more to save.
    const auto markSaved = [this, id = tabs_.shownId(), game = document_.record(), solution] {
        const std::optional<int> index = tabs_.indexOf(id);
        if (index && tabs_.origin(*index).path.isEmpty() && game.tree == GameTree(solution))
            tabs_.markSaved(*index, game, {});
    };
    if (solution.plies() > 0)
        emit wanted(wish::SaveExercise{solution, markSaved});
    else
        context_.notices.post({tr("An exercise needs a solution. Enter its moves, go back to the position "
                                  "where it begins, and save it then.")});
}

} // namespace shashki
