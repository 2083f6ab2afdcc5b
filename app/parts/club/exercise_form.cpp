#include "club/exercise_form.h"

#include "exercises/solution_words.h"
#include "widgets/language.h"
#include "widgets/long_text.h"
#include "wording/line_text.h"
#include "wording/wording.h"

#include <QFormLayout>

namespace shashki {
namespace {

constexpr std::array<std::optional<Goal>, 3> offeredGoals{Goal::Win, Goal::Draw, std::nullopt};

} // namespace

ExerciseForm::ExerciseForm(const AppContext& context, Stage& stage, QWidget* buttons)
    : settings_(context.settings), stage_(stage),
      editor_(new PositionEditor(stage.board(), [] { return tr("To the solution"); })), moves_(makeLabel()),
      title_(new QLineEdit), note_(new QLineEdit),
      side_(new SegmentedChoice({sideName(Side::White), sideName(Side::Black)})),
      goal_(new SegmentedChoice({tr("Win"), tr("Draw"), tr("Best move")})), sign_(new VerdictSign),
      verdict_(makeLabel()), checker_(reviewEngineOptions(context.tables)) {
    commands_.add("edit-position", QT_TR_NOOP("Position…")).does([this] { setUp(solution().start()); });
    commands_.add("undo-move", QT_TR_NOOP("Take back"))
        .enabledIf([this] { return solution().plies() > 0; })
        .does([this] { cursor_.takeBack(); });
    addWidget(editor_);
    addWidget(makeSolutionPage(buttons));

    connect(editor_, &PositionEditor::accepted, this, [this](const Position& position) {
        if (position != solution().start())
            side_->setCurrent(static_cast<int>(position.toMove()));
        cursor_.showEndOf(position == solution().start() ? solution() : Line(position));
        stage_.setFocus();
    });
    connect(editor_, &PositionEditor::cancelled, this, [this] {
        if (solution().start() == Position())
            window()->close();
        else
            cursor_.goTo(solution().plies());
    });
    connect(&cursor_, &LineCursor::changed, this, &ExerciseForm::showSolution);
    connect(&stage, &Stage::moveEntered, &cursor_, &LineCursor::append);
    connect(&stage.board(), &BoardWidget::pressedWhileLocked, this, [this] {
        if (currentWidget() != editor_)
            cursor_.goTo(solution().plies());
    });
    for (const SegmentedChoice* choice : {side_, goal_})
        connect(choice, &SegmentedChoice::currentChanged, this, &ExerciseForm::startCheck);
}

QWidget* ExerciseForm::makeSolutionPage(QWidget* buttons) {
    title_->setObjectName("exerciseTitle");
    note_->setObjectName("exerciseNote");
    note_->setPlaceholderText(tr("The pupil sees this before solving"));
    QLabel* heading = makeLabel("heading", tr("Solution"));
    for (QLabel* label : {moves_, verdict_}) {
        label->setAlignment(Qt::AlignTop);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        label->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    }
    auto* form = new QFormLayout;
    form->setSpacing(gridStep);
    form->addRow(tr("&Name"), title_);
    form->addRow(tr("N&ote"), note_);
    form->addRow(tr("Solver"), side_);
    form->addRow(tr("Task"), goal_);
    QBoxLayout* verdict = makeRow(nullptr, {sign_, {verdict_, 1}});
    verdict->setAlignment(sign_, Qt::AlignTop);
    auto* page = new QWidget;
    makeColumn(page, {{makeCard({heading,
                                 {moves_, 1},
                                 makeChoiceRow(commands_.actions()),
                                 makeRule(),
                                 form,
                                 makeRule(),
                                 {verdict, 2}},
                                gridStep, evenMargins(3 * gridStep / 2)),
                       1},
                      buttons});
    return page;
}

void ExerciseForm::beginNew() {
    Exercise blank = exerciseOf(ExerciseKind::Composed, Line(Position()), Side::White);
    blank.goal = Goal::Win;
    edit(blank);
    setUp(Position());
}

void ExerciseForm::edit(const Exercise& exercise) {
    title_->setText(exercise.title.text());
    note_->setText(exercise.note.text());
    note_->setCursorPosition(0);
    // Each would start a check of its own.
    const QSignalBlocker quietSide(side_);
    const QSignalBlocker quietGoal(goal_);
    side_->setCurrent(static_cast<int>(exercise.side));
    goal_->setCurrent(
        static_cast<int>(std::ranges::find(offeredGoals, exercise.goal) - offeredGoals.begin()));
    given_ = exerciseWith(exercise.solution);
    // An exercise is known by its start. A click on the board goes to the end of its solution, to add to it.
    cursor_.setLine(exercise.solution, 0);
    stage_.setFocus();
}

void ExerciseForm::setUp(const Position& position) {
    setCurrentWidget(editor_);
    editor_->begin(position);
    stage_.setFocus();
    emit changed();
}

void ExerciseForm::showSolution() {
    editor_->end();
    setCurrentIndex(1);
    const std::optional<Move> coming = cursor_.comingMove();
    stage_.board().showLine(cursor_.lineSoFar());
    stage_.board().setMarks(coming ? BoardMarks{{Arrow::along(cursor_.position(), *coming)}} : BoardMarks());
    stage_.board().setInteractive(!coming);
    moves_->setText(solution().plies() == 0
                        ? tr("Play it on the board or type it, with the replies.")
                        : withUnbrokenMoves(numberedMoves(solution(), settings_.get(notationSetting))));
    refreshCommands(this);
    startCheck();
}

Exercise ExerciseForm::exerciseWith(const Line& line) const {
    Exercise edited = exerciseOf(ExerciseKind::Composed, line, bothSides[side_->current()]);
    edited.goal = offeredGoals[goal_->current()];
    edited.title = verbatim(title_->text().simplified());
    edited.note = verbatim(note_->text().simplified());
    return edited;
}

bool ExerciseForm::isChanged() const {
    return exercise() != given_ ||
           (currentWidget() == editor_ && stage_.board().position() != solution().start());
}

void ExerciseForm::startCheck() {
    check_.reset();
    checker_.cancel();
    if (const Exercise draft = exercise(); draft.isPlayable())
        checker_.search(
            [draft](const EngineTask& task) { return checkSolution(task.engine, draft, task.stop); },
            [this](const SolutionCheck& check) {
                check_ = check;
                showCheck();
            });
    showCheck();
}

void ExerciseForm::showCheck() {
    sign_->setTone(Tone::Plain);
    verdict_->setText(exercise().isPlayable() ? tr("Checking each move of the solution…") : QString());
    if (check_) {
        sign_->setTone(check_->isSound ? Tone::Good : Tone::Bad);
        verdict_->setText(withUnbrokenMoves(describe(*check_, {settings_.get(notationSetting)}).join(' ')));
    }
    verdict_->setToolTip(verdict_->text());
    emit changed();
}

} // namespace shashki
