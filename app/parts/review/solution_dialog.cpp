#include "review/solution_dialog.h"

#include "exercises/exercise_pdn.h"
#include "game/tree_edits.h"
#include "widgets/controls.h"
#include "widgets/language.h"
#include "widgets/long_text.h"

namespace shashki {
namespace {

Exercise exerciseFrom(const GameRecord& game, NodeId start) {
    if (start == NodeId::Root)
        return composedExercise(game);
    const Line line = game.tree.lineTo(game.tree.endOfLine(start));
    GameTree rest(game.tree.position(start));
    rest.play(NodeId::Root, line.moves().subspan(game.tree.ply(start)));
    return composedExercise({.tree = rest});
}

} // namespace

NodeId SolutionDialog::startOfSolution(const GameDocument& document) {
    const bool isStudy = !document.record().tree.start().isStart();
    return isStudy || document.isTried(document.current()) ? NodeId::Root : document.current();
}

SolutionDialog::SolutionDialog(GameDocument& document, AppContext& context, QWidget* parent)
    : Dialog(parent, tr("Check the solution"), tr("Add to the notation")), start_(startOfSolution(document)),
      verdict_(makeLabel("strong")), details_(makeLabel()), worker_(reviewEngineOptions(context.tables)) {
    verdict_->setText(tr("Checking each move of the solution…"));
    details_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    details_->setAlignment(Qt::AlignTop);
    details_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layOut({verdict_, details_}, 56 * gridStep);
    mainButton().setEnabled(false);
    connect(&document, &GameDocument::opened, this, &QDialog::reject);

    const GameTree& tree = document.record().tree;
    const Exercise exercise = exerciseFrom(document.record(), start_);
    worker_.search(
        [exercise](const EngineTask& task) { return checkSolution(task.engine, exercise, task.stop); },
        [this, &document, solution = exercise.solution, number = tree.moveNumber(*tree.next(start_)),
         notation = context.settings.get(notationSetting)](const SolutionCheck& check) {
            QStringList sentences = describe(check, solution, notation, number);
            verdict_->setText(withUnbrokenMoves(sentences.takeFirst()));
            details_->setText(withUnbrokenMoves(excerptOf(sentences.join("\n\n"))));
            mainButton().setEnabled(true);
            if (check.isSound && check.duals.empty())
                offerOnlyToClose();
            connect(this, &QDialog::accepted, this, [this, &document, solution, check] {
                document.edit(
                    [&](GameRecord& game, NodeId& /*current*/) { annotate(game.tree, solution, check); });
            });
        });
}

void SolutionDialog::annotate(GameTree& tree, const Line& solution, const SolutionCheck& check) const {
    if (!tree.contains(start_))
        return;
    for (const auto& [ply, move] : check.duals)
        addToComment(tree, tree.play(tree.play(start_, solution.moves().first(ply)), move),
                     tr("A dual").toStdString());
    if (!check.isSound)
        addToComment(tree, tree.play(start_, check.refutation.moves()), tr("The refutation").toStdString());
}

} // namespace shashki
