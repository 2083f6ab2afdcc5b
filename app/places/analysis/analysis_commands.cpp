// The commands of AnalysisPlace that concern its game as a whole.

#include "analysis/analysis_place.h"
#include "common/captures_setting.h"
#include "wording/line_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace shashki {
namespace {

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

} // namespace

void AnalysisPlace::listCommands() {
    QClipboard* clipboard = QGuiApplication::clipboard();
    const auto copyGame = [this, clipboard](PdnDialect dialect) {
        clipboard->setText(QString::fromStdString(writePdn(namedRecord(), dialect)));
    };
    const Commands& tree = tree_->commands().table();

    commands_.add(Menu::Game,
                  {{"new-analysis",
                    QT_TR_NOOP("&New analysis"),
                    {Qt::CTRL | Qt::Key_N},
                    [this] { analyse({}); },
                    QT_TR_NOOP("New")},
                   {"set-up",
                    QT_TR_NOOP("Set &up a position…"),
                    {Qt::Key_E},
                    [this] { setUpPosition(); },
                    QT_TR_NOOP("Set up")},
                   {"play-from-here",
                    QT_TR_NOOP("&Play from here…"),
                    {},
                    [this] { emit wanted(wish::Play{Line(document_.position())}); },
                    QT_TR_NOOP("Play from here")},
                   {},
                   {"review",
                    QT_TR_NOOP("Re&view the game"),
                    {Qt::Key_R},
                    [this] { startReview(); },
                    QT_TR_NOOP("Review")},
                   {"retry",
                    QT_TR_NOOP("Re&try my mistakes"),
                    {},
                    [this] { retry(stage_->board().isFlipped() ? Side::Black : Side::White); }},
                   {"save-exercise", QT_TR_NOOP("Save as e&xercise…"), {}, [this] { saveExercise(); }},
                   {}});
    commands_.append(Menu::Game, files_.actions());
    commands_.append(Menu::Edit, tree.named({"undo", "redo"}));
    commands_.add(Menu::Edit,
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
                   {}});
    commands_.append(Menu::Edit, tree.in(Menu::Edit));
    commands_.append(Menu::View, steps_.actions() + tree.in(Menu::View));
    commands_.append(Menu::Engine, engine_->menuActions());

    gameActions_.setExclusionPolicy(QActionGroup::ExclusionPolicy::None);
    for (QAction* action :
         commands_.in(Menu::View) + tree.in(Menu::Edit) + tree.in(Menu::None) +
             commands_.named({"set-up", "play-from-here", "review", "retry", "save-exercise"}))
        if (action)
            gameActions_.addAction(action);
}

void AnalysisPlace::saveExercise() {
    if (const Line solution = solutionAt(document_.tree(), document_.current()); solution.plies() > 0)
        emit wanted(wish::SaveExercise{solution});
    else
        context_.notices.post({tr("An exercise needs a solution. Enter its moves, go back to the position "
                                  "where it begins, and save it then.")});
}

} // namespace shashki
