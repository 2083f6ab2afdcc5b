#include "play/play_panel.h"

#include "common/announcement.h"
#include "common/controls.h"
#include "common/theme.h"

#include <QBoxLayout>

namespace shashki {
namespace {

void setTextOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setHidden(text.isEmpty());
}

/// Adds `row` to `card`, to be seen while `action` is possible.
void addWhilePossible(QWidget* card, QWidget* row, const QAction* action) {
    row->setContentsMargins(0, gridStep / 2, 0, 0);
    card->layout()->addWidget(row);
    row->setVisible(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, row, &QWidget::setVisible);
}

} // namespace

PlayPanel::PlayPanel(const Settings& settings, const Commands& commands, StepActions& steps)
    : heading_(makeLabel("heading")), detail_(makeLabel("muted")), warning_(makeLabel("alert")),
      advice_(makeLabel()), opening_(makeLabel("strong")), terms_(makeLabel("muted")),
      captions_(makeCaptions()), moves_(new MoveTable(settings)),
      suggestion_(makeToolButton(nullptr, Qt::ToolButtonTextOnly)) {
    // On a small screen the moves give way to the words above them.
    moves_->setMinimumHeight(3 * gridStep);
    QFrame* record = makeCard();
    record->layout()->addWidget(captions_);
    record->layout()->addWidget(moves_);
    record->layout()->addWidget(makeRule());
    record->layout()->addWidget(steps.makeButtons());

    QFrame* buttons = makeCard();
    buttons->layout()->addWidget(
        makeButtonRow(commands.named({"hint", "take-back", "draw", "resign"}), Qt::ToolButtonTextUnderIcon));

    QToolButton* newGame = makeToolButton(commands["new-game"], Qt::ToolButtonTextOnly);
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
    addWhilePossible(status, makeChoiceRow({commands["review-game"]}), commands["review-game"]);
    addWhilePossible(status, makeChoiceRow({commands["show-refutation"]}), commands["play-on"]);
    addWhilePossible(status,
                     makeChoiceRow({commands["take-back"], commands["play-on"]}, commands["take-back"]),
                     commands["play-on"]);
    // The coach's answers take the room of the usual commands.
    connect(commands["play-on"], &QAction::enabledChanged, buttons, &QWidget::setHidden);

    column->addWidget(status);
    column->addWidget(record, 1);
    column->addWidget(buttons);
    column->addLayout(lastRow);
}

QWidget* PlayPanel::makeStatusCard() {
    QFrame* card = makeCard();
    card->layout()->setContentsMargins(2 * gridStep, 3 * gridStep / 2, 2 * gridStep, 3 * gridStep / 2);
    card->layout()->setSpacing(gridStep / 2);
    for (QLabel* label : {heading_, detail_, warning_, advice_})
        card->layout()->addWidget(label);
    return card;
}

QWidget* PlayPanel::makeCaptions() {
    auto* captions = new QWidget;
    auto* column = new QVBoxLayout(captions);
    column->setContentsMargins(0, gridStep / 4, 0, 0);
    column->setSpacing(gridStep / 4);
    for (QLabel* label : {opening_, terms_}) {
        label->setContentsMargins(gridStep, 0, gridStep, 0);
        column->addWidget(label);
    }
    column->addSpacing(gridStep / 2);
    column->addWidget(makeRule());
    return captions;
}

void PlayPanel::setCaptions(const QString& opening, const QString& terms) {
    // A name from a file may be of any length.
    setTextOrHide(opening_, opening_->fontMetrics().elidedText(opening, Qt::ElideRight, 60 * gridStep));
    setTextOrHide(terms_, terms);
    captions_->setHidden(opening.isEmpty() && terms.isEmpty());
}

void PlayPanel::setStatus(const PlayStatus& status, bool spoken) {
    if (std::exchange(status_, status) == status)
        return;
    heading_->setText(status.heading);
    detail_->setText(status.detail);
    setTextOrHide(warning_, status.warning);
    setTextOrHide(advice_, status.advice);
    if (spoken)
        announce(*this, QStringList{status.heading + '.', status.detail, status.warning, status.advice}
                            .join(' ')
                            .trimmed());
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
