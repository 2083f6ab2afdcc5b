#include "training/task_page.h"

#include "widgets/announcement.h"
#include "widgets/controls.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"

namespace shashki {

TaskPage::TaskPage(ExerciseSession& session, const TrainingButtons& commands, StepActions& steps,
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

void TaskPage::refresh(Notation notation) {
    showStatus(taskStatus(session_, notation));
    // A newcomer has no use for notation yet.
    const bool isFirstStep = session_.exercise().kind == ExerciseKind::FirstStep;
    movesCard_->setHidden(isFirstStep);
    static_cast<QBoxLayout*>(layout())->setStretch(0, isFirstStep ? 1 : 0);

    // The one way on; there is none while a move is awaited.
    showActionOn(urged_, firstEnabled(commands_.waysOn));
    showActionOn(skip_, firstEnabled(commands_.otherWays));
}

} // namespace shashki
