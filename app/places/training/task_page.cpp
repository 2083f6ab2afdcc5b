#include "training/task_page.h"

#include "common/announcement.h"
#include "common/controls.h"
#include "common/long_text.h"
#include "common/theme.h"

#include <QBoxLayout>

namespace shashki {

TaskPage::TaskPage(ExerciseSession& session, const Commands& commands, StepActions& steps,
                   const Settings& settings)
    : session_(session), commands_(commands), heading_(makeLabel("heading")), detail_(makeLabel("muted")),
      note_(new NoteView(5)), sign_(new VerdictSign), feedback_(makeLabel()), movesCard_(makeCard()),
      moves_(new MoveTable(settings)),
      skip_(makeToolButton(commands["skip-exercise"], Qt::ToolButtonTextOnly)),
      urged_(makeToolButton(commands["next-exercise"], Qt::ToolButtonTextOnly)) {
    // In a low window the moves give way to the words.
    moves_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    movesCard_->layout()->setContentsMargins(gridStep, gridStep, gridStep, gridStep / 2);
    movesCard_->layout()->setSpacing(gridStep / 2);
    static_cast<QBoxLayout*>(movesCard_->layout())->addWidget(moves_, 1);
    movesCard_->layout()->addWidget(makeRule());
    movesCard_->layout()->addWidget(steps.makeButtons());

    QFrame* buttons = makeCard();
    buttons->layout()->setContentsMargins(gridStep, gridStep / 2, gridStep, gridStep / 2);
    buttons->layout()->addWidget(makeButtonRow(commands.named({"hint", "solution", "restart", "analyse"}),
                                               Qt::ToolButtonTextUnderIcon));

    auto* lastRow = new QHBoxLayout;
    setStyleRole(skip_, "button");
    setStyleRole(urged_, "primary");
    for (QToolButton* button : {skip_, urged_}) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMinimumHeight(5 * gridStep);
        lastRow->addWidget(button, 1);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gridStep);
    column->addWidget(makeStatusCard());
    column->addWidget(movesCard_, 1);
    column->addWidget(buttons);
    column->addLayout(lastRow);
    connect(moves_, &MoveTable::plyChosen, &session_, &ExerciseSession::view);
}

QWidget* TaskPage::makeStatusCard() {
    feedback_->setObjectName("feedback");
    feedback_->setAlignment(Qt::AlignTop);
    // Most verdicts take two lines, and the moves below should not jump with each.
    feedback_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    auto* verdict = new QHBoxLayout;
    verdict->setSpacing(gridStep);
    verdict->addWidget(sign_, 0, Qt::AlignTop);
    verdict->addWidget(feedback_, 1);

    QFrame* card = makeCard();
    auto* column = static_cast<QBoxLayout*>(card->layout());
    column->setContentsMargins(2 * gridStep, 3 * gridStep / 2, 2 * gridStep, gridStep);
    column->setSpacing(gridStep / 2);
    for (QWidget* part : std::initializer_list<QWidget*>{heading_, detail_, note_})
        column->addWidget(part);
    column->addSpacing(gridStep / 2);
    column->addWidget(makeRule());
    column->addSpacing(gridStep / 2);
    column->addLayout(verdict, 1);
    return card;
}

void TaskPage::showStatus(const TaskStatus& status) {
    const TaskStatus old = std::exchange(status_, status);
    if (old == status)
        return;
    heading_->setText(status.heading);
    // A title from a file may be of any length.
    detail_->setText(fontMetrics().elidedText(status.detail, Qt::ElideRight, 70 * gridStep));
    detail_->setHidden(status.detail.isEmpty());
    note_->setText(excerptOf(status.note));
    sign_->setTone(status.feedback.tone);
    feedback_->setText(status.feedback.text);

    QStringList spoken{status.feedback.text};
    if (old.heading != status.heading || old.detail != status.detail)
        spoken = QStringList{status.heading, status.detail, status.note} + spoken;
    spoken.removeAll(QString());
    if (session_.state() != ExerciseSession::State::Checking)
        announce(*parentWidget(), spoken.join(". "));
}

void TaskPage::refresh(Notation notation) {
    showStatus(taskStatus(session_, notation));
    // A newcomer has no use for notation yet.
    const bool isFirstStep = session_.exercise().kind == ExerciseKind::FirstStep;
    movesCard_->setHidden(isFirstStep);
    static_cast<QBoxLayout*>(layout())->setStretch(0, isFirstStep ? 1 : 0);
    moves_->showLine(session_.line(), session_.viewedPly());

    // The one way on; there is none while a move is awaited.
    QAction* urged = nullptr;
    for (QAction* way :
         commands_.named({"try-again", "build-tables", "next-exercise", "finish-course", "play-a-game"}))
        urged = way->isEnabled() ? way : urged;
    if (urged && urged != urged_->defaultAction()) {
        urged_->removeAction(urged_->defaultAction());
        urged_->setDefaultAction(urged);
    }
    urged_->setVisible(urged != nullptr);
    skip_->setVisible(commands_["skip-exercise"]->isEnabled());
}

} // namespace shashki
