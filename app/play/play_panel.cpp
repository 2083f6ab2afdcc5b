#include "play_panel.h"

#include "controls.h"
#include "theme.h"

#include <QAccessible>
#include <QBoxLayout>

namespace shashki {

PlayPanel::PlayPanel(const Settings& settings, const PlayActions& actions, StepActions& steps)
    : heading_(makeLabel("heading")), detail_(makeLabel("muted")), warning_(makeLabel("alert")),
      moves_(new MoveTable(settings)), suggestion_(makeToolButton(nullptr, Qt::ToolButtonTextOnly)) {
    QFrame* record = makeCard();
    record->layout()->addWidget(moves_);
    record->layout()->addWidget(makeRule());
    record->layout()->addWidget(steps.makeButtons());

    QFrame* commands = makeCard();
    commands->layout()->addWidget(makeButtonRow(
        {actions.hint, actions.takeBack, actions.offerDraw, actions.resign}, Qt::ToolButtonTextUnderIcon));

    QToolButton* newGame = makeToolButton(actions.newGame, Qt::ToolButtonTextOnly);
    setStyleRole(newGame, "button");
    auto* lastRow = new QHBoxLayout;
    for (QToolButton* button : {newGame, suggestion_}) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMinimumHeight(5 * gridStep);
        lastRow->addWidget(button, 1);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gridStep);
    QWidget* status = makeStatusCard();
    QWidget* review = makeChoiceRow({actions.review});
    review->setContentsMargins(0, gridStep / 2, 0, gridStep / 2);
    status->layout()->addWidget(review);
    review->setVisible(actions.review->isEnabled());
    connect(actions.review, &QAction::enabledChanged, review, &QWidget::setVisible);

    column->addWidget(status);
    column->addWidget(record, 1);
    column->addWidget(commands);
    column->addLayout(lastRow);
}

QWidget* PlayPanel::makeStatusCard() {
    QFrame* card = makeCard();
    card->layout()->setContentsMargins(2 * gridStep, 3 * gridStep / 2, 2 * gridStep, 3 * gridStep / 2);
    card->layout()->setSpacing(gridStep / 2);
    for (QLabel* label : {heading_, detail_, warning_})
        card->layout()->addWidget(label);
    return card;
}

void PlayPanel::setStatus(const PlayStatus& status) {
    if (std::exchange(status_, status) == status)
        return;
    heading_->setText(status.heading);
    detail_->setText(status.detail);
    warning_->setText(status.warning);
    warning_->setHidden(status.warning.isEmpty());

    // One announcement gives a screen reader the last move, whose turn it is, or the result.
    QWidget* card = heading_->parentWidget();
    card->setAccessibleName(status.heading + ". " + status.detail + ' ' + status.warning);
    QAccessibleEvent alert(card, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void PlayPanel::setSuggestion(QAction* action, bool urgent) {
    suggestion_->setHidden(action == nullptr);
    if (!action || action == suggestion_->defaultAction())
        return;
    suggestion_->removeAction(suggestion_->defaultAction());
    suggestion_->setDefaultAction(action);
    setStyleRole(suggestion_, urgent ? "primary" : "button");
}

} // namespace shashki
