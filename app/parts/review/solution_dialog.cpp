#include "review/solution_dialog.h"

#include "exercises/exercise_pdn.h"
#include "game/tree_edits.h"
#include "rules/move_generator.h"
#include "widgets/language.h"
#include "widgets/long_text.h"
#include "wording/wording.h"

#include <QFormLayout>
#include <QScreen>

namespace shashki {
namespace {

NodeId startOfSolution(const GameDocument& document) {
    const bool isStudy = !document.record().tree.start().isStart();
    return isStudy || document.isTried(document.current()) ? NodeId::Root : document.current();
}

Exercise exerciseFrom(const GameRecord& game, NodeId start) {
    if (start == NodeId::Root)
        return composedExercise(game);
    const Line line = game.tree.lineTo(game.tree.endOfLine(start));
    GameTree rest(game.tree.position(start));
    rest.play(NodeId::Root, line.moves().subspan(game.tree.ply(start)));
    return composedExercise({.tree = rest});
}

} // namespace

bool SolutionDialog::hasStudy(const GameDocument& document) {
    const GameTree& tree = document.record().tree;
    const NodeId start = startOfSolution(document);
    return tree.next(start) || (!tree.position(start).isStart() && hasMove(tree.position(start)));
}

SolutionDialog::SolutionDialog(GameDocument& document, AppContext& context, Stage* stage)
    : Dialog(stage, tr("Check the study"), tr("Add to the notation")), document_(document), stage_(*stage),
      start_(startOfSolution(document)), exercise_(exerciseFrom(document.record(), start_)),
      solver_(new SegmentedChoice({sideName(Side::White), sideName(Side::Black)})),
      task_(new SegmentedChoice({tr("Win"), tr("Draw")})), sign_(new VerdictSign),
      verdict_(makeLabel("strong")), grounds_(makeLabel()), list_(new ChoiceList(ChoiceList::Pick::ByClick)),
      lesser_(new QCheckBox), worker_(reviewEngineOptions(context.tables)) {
    const Line before = document.record().tree.lineTo(start_);
    style_ = {context.settings.get(notationSetting),
              document.record().tree.firstMoveNumber() - 1 + moveNumberAt(before, before.plies())};
    solver_->setCurrent(static_cast<int>(exercise_.side));
    task_->setCurrent(static_cast<int>(exercise_.goal.value_or(Goal::Win)));
    task_->setObjectName("studyTask");
    auto* form = new QFormLayout;
    form->addRow(tr("Solver"), solver_);
    form->addRow(tr("Task"), task_);
    list_->setFixedHeight(28 * gridStep);
    layOut({form, makeRow(nullptr, {sign_, {verdict_, 1}}), grounds_, list_, lesser_}, 52 * gridStep);
    adjustSize();
    const QPoint beside = stage->mapToGlobal(QPoint(stage->width(), 0));
    move(std::min(beside.x(), stage->screen()->availableGeometry().right() - width()), beside.y());

    for (const SegmentedChoice* choice : {solver_, task_})
        connect(choice, &SegmentedChoice::currentChanged, this, &SolutionDialog::startCheck);
    connect(list_, &ChoiceList::chosen, this, [this](int row) { shows_[row](); });
    connect(lesser_, &QCheckBox::toggled, this, [this] {
        if (check_)
            listFindings(*check_);
    });
    connect(&document, &GameDocument::opened, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] {
        if (!check_ || !document_.record().tree.contains(start_))
            return;
        // An edit would take in the moves that are only being shown.
        document_.goTo(start_);
        document_.edit([this](GameRecord& game, NodeId& /*current*/) { annotate(game.tree, *check_); });
    });
    startCheck();
}

void SolutionDialog::startCheck() {
    exercise_.side = bothSides[solver_->current()];
    exercise_.goal = static_cast<Goal>(task_->current());
    check_.reset();
    sign_->setTone(Tone::Plain);
    verdict_->setText(exercise_.isPlayable() ? tr("Checking each move of the solution…")
                                             : tr("Looking for a solution…"));
    grounds_->clear();
    list_->setChoices({});
    lesser_->hide();
    mainButton().setEnabled(false);
    worker_.search([exercise = exercise_](
                       const EngineTask& task) { return checkSolution(task.engine, exercise, task.stop); },
                   [this](const SolutionCheck& check) { showCheck(check); });
}

void SolutionDialog::showCheck(const SolutionCheck& check) {
    check_ = check;
    const Tone tone = check.isSound && !check.isOutdone ? Tone::Good : Tone::Bad;
    sign_->setTone(check.isProven ? tone : Tone::Plain);
    verdict_->setText(withUnbrokenMoves(verdictOf(check, style_)));
    grounds_->setText(
        withUnbrokenMoves(excerptOf((QStringList{groundsOf(check)} + linesOf(check, style_)).join('\n'))));
    const auto grave = std::ranges::count(check.duals, DualKind::SecondSolution, &Dual::kind);
    lesser_->setText(tr("Also losses of time and changes of order: %1").arg(std::ssize(check.duals) - grave));
    lesser_->setVisible(std::ssize(check.duals) > grave);
    mainButton().setEnabled(check.isFound || !check.isSound || grave > 0);
    listFindings(check);
}

void SolutionDialog::listFindings(const SolutionCheck& check) {
    shows_.clear();
    std::vector<ChoiceList::Choice> rows;
    const auto offerLine = [&](const QString& title, const Line& line) {
        if (line.plies() == 0)
            return;
        rows.push_back(
            {.title = title, .detail = movesAfter(check, 0, line.moves(), style_), .icon = "resume"});
        shows_.emplace_back([this, line] { stage_.demonstrate({{line}}); });
    };
    if (check.isSound)
        offerLine(tr("Play the solution on the board"), check.isFound ? check.sequel : check.solution);
    else
        offerLine(tr("Play the refutation on the board"), check.refutation);
    for (const DualGroup& group : dualGroups(check)) {
        if (group.kind != DualKind::SecondSolution && !lesser_->isChecked())
            break;
        Line line = check.solution.truncated(group.ply);
        const QString instead =
            movesAfter(check, group.ply, check.solution.moves().subspan(group.ply, 1), style_);
        rows.push_back({.group = headingOf(group.kind),
                        .title = groupText(check, group, style_),
                        .detail = tr("instead of %1").arg(instead)});
        line.push(group.moves.front());
        shows_.emplace_back([this, line] { showOnBoard(line); });
    }
    list_->setChoices(rows);
}

void SolutionDialog::showOnBoard(const Line& line) {
    if (!document_.record().tree.contains(start_))
        return;
    document_.goTo(start_);
    for (const Move move : line.moves())
        document_.tryMove(move);
}

void SolutionDialog::annotate(GameTree& tree, const SolutionCheck& check) const {
    tree.play(start_, check.isFound ? check.sequel.moves() : check.solution.moves());
    for (const auto& [ply, move, kind] : check.duals)
        if (kind == DualKind::SecondSolution)
            addToComment(tree, tree.play(tree.play(start_, check.solution.moves().first(ply)), move),
                         (ply <= 1 ? tr("A second solution") : tr("A dual")).toStdString());
    if (!check.isSound)
        addToComment(tree, tree.play(start_, check.refutation.moves()), tr("The refutation").toStdString());
}

} // namespace shashki
