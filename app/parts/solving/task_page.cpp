#include "solving/task_page.h"

#include "widgets/announcement.h"
#include "widgets/controls.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"

namespace shashki {

TaskButtons addTaskCommands(QObject* owner, ExerciseSession& session, Stage& stage,
                            const Command::Condition& isActive) {
    using enum ExerciseSession::State;
    const auto is = [&session, isActive](ExerciseSession::State state) {
        return isActive() && session.state() == state;
    };
    const auto isAsked = [is, isActive] { return isActive() && !is(Showing); };
    const auto reason = [&session] {
        return session.lastAttempt() ? session.lastAttempt()->verdict.why : std::nullopt;
    };
    CommandList helps(owner);
    helps.add("hint", [] { return TaskPage::tr("&Hint"); }, {Qt::CTRL | Qt::Key_H})
        .enabledIf([is] { return is(Asking) || is(Refuted); })
        .does([&] { session.giveHint(); });
    helps.add("solution", [] { return TaskPage::tr("Show the &solution"); }, {Qt::CTRL | Qt::Key_J})
        .shortly([] { return TaskPage::tr("Solution"); })
        .enabledIf([&, isAsked] {
            return isAsked() && (!session.isOver() || session.exercise().solution.plies() > 0);
        })
        .does([&] { session.showSolution(); });
    helps.add("restart", [] { return TaskPage::tr("&Restart"); }, {Qt::CTRL | Qt::Key_R})
        .enabledIf([&, isAsked] { return isAsked() && session.line().plies() > 0; })
        .does([&] { session.restart(); });
    const QList<QKeySequence> againKeys{Qt::Key_Space, Qt::CTRL | Qt::Key_Z};
    QAction* again = addCommand(
                         owner, "try-again", [] { return TaskPage::tr("Try again"); }, againKeys)
                         .enabledIf([is] { return is(Refuted); })
                         .does([&] { session.tryAgain(); });
    QAction* show = addCommand(owner, "show-again", [] {
                        return TaskPage::tr("Show me");
                    }).enabledIf([is, reason] {
                          return is(Showing) || (is(Refuted) && reason());
                      }).does([&, reason] {
        if (const std::optional<Explanation> why = reason())
            stage.demonstrate(why->shown());
        else
            session.present(Exercise(session.exercise()));
    });
    return {helps.actions(), {again}, {show}};
}

void showTask(BoardWidget& board, const ExerciseSession& session) {
    using Hint = ExerciseSession::Hint;
    const Position& position = session.cursor().position();
    BoardMarks marks;
    if (const std::optional<Move> next = session.cursor().comingMove();
        next && session.state() == ExerciseSession::State::Showing)
        marks.arrows.push_back(Arrow::along(position, *next));
    // Before the first move the marks would give the plan away.
    if (!session.takesMoves() && session.cursor().ply() <= 1)
        for (const Square square : session.exercise().marked& position.occupied())
            marks.squares.push_back({square, markColour::red});
    if (session.takesMoves()) {
        if (const std::optional<Move> played = session.exercise().played)
            marks.arrows.push_back(Arrow::along(position, *played, markColour::red, 0.7));
        if (session.hint() == Hint::Piece)
            marks.squares.push_back({session.hintedMove().from(), markColour::green});
        if (session.hint() == Hint::Move)
            marks.arrows.push_back(Arrow::along(position, session.hintedMove(), markColour::green));
    }
    board.showLine(session.cursor().lineSoFar());
    board.setInteractive(session.takesMoves());
    board.setMarks(marks);
}

TaskPage::TaskPage(ExerciseSession& session, const TaskButtons& commands, StepActions& steps,
                   const Settings& settings)
    : session_(session), commands_(commands), heading_(makeLabel("heading")), detail_(makeLabel("muted")),
      note_(new NoteView(8)), sign_(new VerdictSign), feedback_(makeLabel()),
      moves_(new NotationView(session.cursor(), settings)),
      skip_(makeToolButton(nullptr, Qt::ToolButtonTextOnly)),
      urged_(makeToolButton(nullptr, Qt::ToolButtonTextOnly)) {
    // In a low window the moves give way to the words.
    moves_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    movesCard_ = makeCard({{moves_, 1}, makeRule(), steps.makeButtons()}, gridStep / 2,
                          {gridStep, gridStep, gridStep, gridStep / 2});
    QWidget* helps = makeButtonRow(commands.helps, Qt::ToolButtonTextUnderIcon);
    makeColumn(this, {makeTaskCard(),
                      {movesCard_, 1},
                      makeCard({helps}, 0, {gridStep, gridStep / 2, gridStep, gridStep / 2}),
                      makeLastRow(skip_, urged_)});
}

QWidget* TaskPage::makeTaskCard() {
    feedback_->setObjectName("feedback");
    feedback_->setAlignment(Qt::AlignTop);
    // Most verdicts take two lines, and the moves below should not jump with each.
    feedback_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    QBoxLayout* verdict = makeRow(nullptr, {sign_, {feedback_, 1}}, gridStep, {0, gridStep / 2, 0, 0});
    verdict->setAlignment(sign_, Qt::AlignTop);
    QBoxLayout* task = makeColumn(nullptr, {heading_, detail_, note_}, gridStep / 2, {0, 0, 0, gridStep / 2});
    return makeStatusCard({task, makeRule(), {verdict, 1}});
}

void TaskPage::showStatus(const TaskStatus& status) {
    const TaskStatus old = std::exchange(status_, status);
    if (old == status)
        return;
    heading_->setText(status.heading);
    // A title from a file may be of any length.
    setTextOrHide(detail_, fontMetrics().elidedText(status.detail, Qt::ElideRight, 70 * gridStep));
    note_->setText(withUnbrokenMoves(excerptOf(status.note)));
    sign_->setTone(status.feedback.tone);
    feedback_->setText(withUnbrokenMoves(status.feedback.text));

    QStringList spoken{status.feedback.text};
    if (old.heading != status.heading || old.detail != status.detail)
        spoken = QStringList{status.heading, status.detail, status.note} + spoken;
    if (session_.state() != ExerciseSession::State::Checking)
        announce(*parentWidget(), joinNonEmpty(spoken, ". "));
}

void TaskPage::refresh(const TaskStatus& status) {
    showStatus(status);
    // A newcomer has no use for notation yet.
    const bool isFirstStep = session_.exercise().kind == ExerciseKind::FirstStep;
    movesCard_->setHidden(isFirstStep);
    static_cast<QBoxLayout*>(layout())->setStretch(0, isFirstStep ? 1 : 0);

    // The one way on; there is none while a move is awaited.
    showActionOn(urged_, firstEnabled(commands_.waysOn));
    showActionOn(skip_, firstEnabled(commands_.otherWays));
}

} // namespace shashki
