#include "new_game_dialog.h"

#include "clock_chooser.h"
#include "controls.h"
#include "strength_chooser.h"
#include "theme.h"
#include "wording.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace shashki {

NewGameDialog::NewGameDialog(const GameSetup& setup, QWidget* parent)
    : QDialog(parent), form_(new QFormLayout),
      mode_(new SegmentedChoice({tr("Against the computer"), tr("Two people"), tr("Watch")})),
      colour_(new SegmentedChoice({tr("White"), tr("Black"), tr("Random")})),
      strength_(new StrengthChooser(setup.strength)), clock_(new ClockChooser(setup.clocks)),
      drawRules_(makeComboBox()), fen_(new QLineEdit), fenError_(makeLabel("alert")) {
    setWindowTitle(tr("New game"));
    mode_->setObjectName("mode");
    mode_->setCurrent(static_cast<int>(setup.mode));
    colour_->setObjectName("colour");
    colour_->setCurrent(static_cast<int>(setup.colour));
    drawRules_->addItems(
        {tr("Standard"), tr("Five-move rules count even in a won ending"), tr("By repetition only")});
    drawRules_->setCurrentIndex(static_cast<int>(setup.drawRules));
    fen_->setObjectName("fen");
    fen_->setPlaceholderText(tr("The usual one, or paste a FEN"));
    fen_->setMinimumWidth(48 * gridStep);

    form_->setHorizontalSpacing(2 * gridStep);
    form_->setVerticalSpacing(3 * gridStep / 2);
    addRow(tr("Game"), mode_);
    addRow(tr("Your colour"), colour_);
    addRow(tr("Strength"), strength_);
    addRow(tr("Clock"), clock_);
    addRow(tr("Draw rules"), drawRules_);
    addRow(tr("Position"), fen_);
    form_->addRow(QString(), fenError_);

    auto* buttons = new QDialogButtonBox;
    startButton_ = buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)->setAutoDefault(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(3 * gridStep, 3 * gridStep, 3 * gridStep, 3 * gridStep);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(form_);
    column->addWidget(buttons);
    startButton_->setDefault(true);
    startButton_->setFocus();

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(mode_, &SegmentedChoice::currentChanged, this, &NewGameDialog::showWhatApplies);
    connect(fen_, &QLineEdit::textChanged, this, &NewGameDialog::checkFen);
    showWhatApplies();
}

void NewGameDialog::addRow(const QString& label, QWidget* field) {
    auto* caption = new QLabel(label);
    caption->setFixedHeight(fen_->sizeHint().height());
    caption->setBuddy(field);
    form_->addRow(caption, field);
}

void NewGameDialog::setFen(const QString& fen) {
    fen_->setText(fen.simplified());
}

void NewGameDialog::showWhatApplies() {
    const auto mode = static_cast<PlayMode>(mode_->current());
    const auto enable = [this](QWidget* field, bool on) {
        field->setEnabled(on);
        form_->labelForField(field)->setEnabled(on);
    };
    enable(colour_, mode == PlayMode::AgainstComputer);
    enable(strength_, mode != PlayMode::TwoPeople);
}

void NewGameDialog::checkFen() {
    const QString text = fen_->text().trimmed();
    const auto position = text.isEmpty() ? Position::start() : parseFen(text.toStdString());
    if (position)
        start_ = *position;
    fenError_->setText(position ? QString() : describe(position.error()));
    startButton_->setEnabled(static_cast<bool>(position));
}

GameSetup NewGameDialog::setup() const {
    return {.mode = static_cast<PlayMode>(mode_->current()),
            .colour = static_cast<ColourChoice>(colour_->current()),
            .strength = strength_->strength(),
            .clocks = clock_->clocks(),
            .drawRules = static_cast<DrawRules>(drawRules_->currentIndex()),
            .start = start_};
}

} // namespace shashki
