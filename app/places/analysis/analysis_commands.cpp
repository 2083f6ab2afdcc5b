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

QList<QAction*> AnalysisPlace::listGameCommands() {
    CommandList& game = menus_.game;
    gameActions_.setExclusionPolicy(QActionGroup::ExclusionPolicy::None);
    const auto forGame = [&](const char* name, const char* text,
                             const QList<QKeySequence>& keys) -> Command& {
        return game.add(name, text, keys).inGroup(&gameActions_);
    };
    QAction* add =
        game.add("new-analysis", QT_TR_NOOP("&New analysis"), {Qt::CTRL | Qt::Key_N, Qt::CTRL | Qt::Key_T})
            .withIcon("add")
            .does([this] { analyse({{.tree = GameTree(Position::start(document_.position().variant()))}}); });
    tabRow_ = new TabRow([] { return tr("Open games"); }, makeIconButton(add));
    forGame("close-game", QT_TR_NOOP("&Close the tab"), {Qt::CTRL | Qt::Key_W}).does([this] {
        files_.closeGame(tabs_.shownIndex());
    });
    game.add("close-others", QT_TR_NOOP("Close the other saved tabs")).does([this] {
        for (int index = tabs_.count() - 1; index >= 0; --index)
            if (index != tabs_.shownIndex() && !tabs_.contents(index).isModified)
                tabs_.close(index);
    });
    game.addSeparator();
    QList<QAction*> buttons;
    buttons << forGame("set-up", QT_TR_NOOP("Set &up a position…"), {Qt::CTRL | Qt::Key_E})
                   .shortly(QT_TR_NOOP("Set up"))
                   .does([this] { setUpPosition(); });
    buttons << forGame("play-from-here", QT_TR_NOOP("&Play from here…"), {Qt::CTRL | Qt::Key_G})
                   .shortly(QT_TR_NOOP("Play from here"))
                   .enabledIf([this] { return hasMove(document_.position()); })
                   .does([this] { emit wanted(wish::Play{Line(document_.position())}); });
    buttons << forGame("drill", QT_TR_NOOP("Dri&ll this"), {Qt::CTRL | Qt::Key_D})
                   .enabledIf([this] { return document_.tree().next(NodeId::Root).has_value(); })
                   .does([this] { drill(); });
    forGame("review", QT_TR_NOOP("Re&view the game"), {Qt::CTRL | Qt::Key_R})
        .enabledIf([this] { return !review_.mainLine().empty(); })
        .does([this] { startReview(); });
    forGame("retry", QT_TR_NOOP("Re&try my mistakes"), {})
        .enabledIf([this] { return !review_.review().moves.empty() && !review_.isRunning(); })
        .does([this] { retry(usersSide()); });
    forGame("check-solution", QT_TR_NOOP("C&heck the study…"), {Qt::CTRL | Qt::Key_J})
        .enabledIf([this] { return SolutionDialog::hasStudy(document_); })
        .does([this] { (new SolutionDialog(document_, context_, stage_))->open(); });
    forGame("save-exercise", QT_TR_NOOP("Save as e&xercise…"), {}).does([this] { saveExercise(); });
    game.addSeparator();
    game.append(files_.actions());
    return buttons;
}

void AnalysisPlace::listEditCommands() {
    QClipboard* clipboard = QGuiApplication::clipboard();
    const auto copyGame = [this, clipboard](PdnDialect dialect) {
        clipboard->setText(QString::fromStdString(writePdn(namedRecord(), dialect)));
    };
    const auto filters = [this]() -> FilterForm& {
        setMode(Mode::Game);
        panel_->showSection(AnalysisPanel::Section::Games);
        if (context_.library.bases().empty())
            files_.openFile(myGamesPath());
        return files_.panel().browser().filters();
    };
    CommandList& edit = menus_.edit;
    edit.append(tree_->commands().history());
    edit.addSeparator();
    edit.add("copy-fen", QT_TR_NOOP("&Copy the position (FEN)"), {Qt::CTRL | Qt::Key_C})
        .does([this, clipboard] { clipboard->setText(fenString(stage_->board().position())); });
    edit.add("copy-pdn", QT_TR_NOOP("Copy the &game (PDN)"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C})
        .does([this, copyGame] { copyGame(context_.settings.get(capturesSetting)); });
    edit.add("copy-lidraughts", QT_TR_NOOP("Copy the game for &lidraughts")).does([copyGame] {
        copyGame(PdnDialect::Lidraughts);
    });
    edit.add("paste", QT_TR_NOOP("&Paste"), {Qt::CTRL | Qt::Key_V}).does([this, clipboard] {
        paste(clipboard->text());
    });
    edit.add("find-games", QT_TR_NOOP("&Find games"), {Qt::CTRL | Qt::Key_F}).does([=] {
        filters().setFocus();
    });
    edit.add("find-structure", QT_TR_NOOP("Search by s&tructure…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F})
        .does([=] { filters().askForStructure(); });
    edit.addSeparator();
    edit.append(tree_->commands().edits());
}

void AnalysisPlace::listViewCommands() {
    const auto turnTab = [this](int steps) {
        tabs_.show((tabs_.shownIndex() + steps + tabs_.count()) % tabs_.count());
    };
    CommandList& view = menus_.view;
    view.append(steps_.actions() + tree_->commands().views());
    view.add("previous-tab", QT_TR_NOOP("Previous tab"), {Qt::CTRL | Qt::Key_PageUp})
        .inGroup(&gameActions_)
        .does([=] { turnTab(-1); });
    view.add("next-tab", QT_TR_NOOP("Next tab"), {Qt::CTRL | Qt::Key_PageDown, Qt::CTRL | Qt::Key_Tab})
        .inGroup(&gameActions_)
        .does([=] { turnTab(1); });
    menus_.engine.append(engine_->menuActions());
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
