#include "play/new_game_dialog.h"

#include "place/app_context.h"
#include "play/clock_chooser.h"
#include "play/player_games.h"
#include "play/start_chooser.h"
#include "play/strength_chooser.h"
#include "preparation/repertoire.h"
#include "preparing/opponent_choice.h"
#include "widgets/controls.h"
#include "widgets/language.h"
#include "widgets/theme.h"
#include "widgets/variant_choice.h"
#include "wording/wording.h"

#include <QFormLayout>
#include <QScreen>

namespace shashki {

NewGameDialog::NewGameDialog(const GameSetup& setup, const AppContext& context, const PlayerGames& games,
                             QWidget* parent)
    : Dialog(parent, tr("New game"), tr("Start")), form_(new QFormLayout),
      variant_(new VariantChoice(setup.variant())),
      mode_(new SegmentedChoice({tr("Against the computer"), tr("Two people"), tr("Watch")})),
      colour_(new SegmentedChoice({tr("White"), tr("Black"), tr("Random")})),
      strength_(new StrengthChooser(setup.strength)), help_(new SegmentedChoice),
      clock_(new ClockChooser(setup.clocks)), drawRules_(makeComboBox()), sparring_(makeComboBox()),
      opponent_(OpponentChoice::from(context.settings).filter),
      start_(new StartChooser(setup, context.shelf, context.settings.get(notationSetting))),
      warning_(makeLabel("alert")) {

    mode_->setObjectName("mode");
    mode_->setCurrent(static_cast<int>(setup.mode));
    colour_->setObjectName("colour");
    colour_->setCurrent(static_cast<int>(setup.colour));
    help_->addSegment(tr("Hints"))->setToolTip(tr("Hints and take-backs when you ask for them"));
    help_->addSegment(tr("Coach"))->setToolTip(tr("Also a warning just after a losing move"));
    help_->addSegment(tr("Serious game"))
        ->setToolTip(tr("No hints, take-backs or analysis until it is over"));
    help_->setCurrent(static_cast<int>(setup.help));
    drawRules_->addItems(
        {tr("Standard"), tr("Five-move rules count even in a won ending"), tr("By repetition only")});
    drawRules_->setCurrentIndex(static_cast<int>(setup.drawRules));
    start_->setMinimumWidth(58 * gridStep);

    form_->setHorizontalSpacing(2 * gridStep);
    form_->setVerticalSpacing(gridStep);
    addRow(tr("Variant"), variant_);
    addRow(tr("Game"), mode_);
    offerSparring(setup.sparring, context);
    colour_->setAccessibleName(tr("Your colour"));
    makeRow(againstComputer_, {{colour_, 1}, {sparring_, 1}});
    againstComputer_->setFocusProxy(colour_);
    addRow(tr("Your colour"), againstComputer_);
    makePeople(setup.people, context);
    addRow(tr("Players"), people_);
    addRow(tr("Strength"), strength_);
    addRow(tr("Help"), help_);
    addRow(tr("Clock"), clock_);
    addRow(tr("Draw rules"), drawRules_);
    addRow(tr("Start from"), start_);

    layOut({form_}, 0, warning_);
    mainButton().setFocus();

    connect(mode_, &SegmentedChoice::currentChanged, this, &NewGameDialog::showWhatApplies);
    connect(start_, &StartChooser::validityChanged, &mainButton(), &QWidget::setEnabled);
    const auto followVariant = [this, &games] {
        const Variant variant = variant_->variant();
        strength_->setVariant(variant, games.results(variant).suggestedLevel());
        enableRow(*drawRules_, static_cast<int>(DrawRules::Counted), variantRules[variant].countsEndings);
        start_->setVariant(variant);
    };
    connect(variant_, &SegmentedChoice::currentChanged, this, followVariant);
    followVariant();
    showWhatApplies();
}

void NewGameDialog::offerSparring(Sparring chosen, const AppContext& context) {
    sparring_->setObjectName("sparring");
    sparring_->setAccessibleName(tr("The computer's openings"));
    sparring_->setToolTip(sparring_->accessibleName());
    sparring_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    sparring_->addItems(
        {tr("Openings from the book"), tr("Test my repertoire"),
         opponent_.name.isEmpty() ? tr("An opponent's openings") : tr("Openings of %1").arg(opponent_.name)});
    sparring_->setCurrentIndex(static_cast<int>(chosen));
    enableRow(
        *sparring_, static_cast<int>(Sparring::Repertoire),
        std::ranges::any_of(bothSides, [&](Side side) { return !context.repertoires.of(side)->isEmpty(); }));
    enableRow(*sparring_, static_cast<int>(Sparring::Opponent), !opponent_.name.isEmpty());
}

void NewGameDialog::makePeople(const BySide<QString>& chosen, const AppContext& context) {
    people_ = new QWidget;
    QBoxLayout* row = makeRow(people_, {});
    for (const Side side : bothSides) {
        QComboBox* names = names_[side] = makeComboBox();
        names->setObjectName(side == Side::White ? "white-player" : "black-player");
        names->setAccessibleName(sideName(side));
        names->setToolTip(tr("Add players in the Player menu"));
        names->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        names->addItem(tr("%1: no name").arg(sideName(side)));
        for (const Profile& profile : context.profiles.all())
            if (!profile.name.isEmpty())
                names->addItem(sideName(side) + ": " + profile.name, profile.name);
        names->setCurrentIndex(std::max(0, names->findData(chosen[side])));
        row->addWidget(names, 1);
    }
}

/// The dialog grows downward, which on a small screen would take its buttons out of sight.
void NewGameDialog::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    const QRect room = screen()->availableGeometry();
    if (const int over = frameGeometry().bottom() - room.bottom(); isVisible() && over > 0)
        move(x(), std::max(room.top(), y() - over));
}

void NewGameDialog::addRow(const QString& label, QWidget* field) {
    auto* caption = new QLabel(label);
    caption->setFixedHeight(drawRules_->sizeHint().height());
    caption->setBuddy(field);
    field->setAccessibleName(label);
    form_->addRow(caption, field);
}

void NewGameDialog::setFen(const QString& fen) {
    start_->setFen(fen);
}

void NewGameDialog::warn(const QString& text) {
    warning_->setText(text);
}

void NewGameDialog::showWhatApplies() {
    const auto mode = static_cast<PlayMode>(mode_->current());
    const auto enable = [this](QWidget* field, bool on) {
        field->setEnabled(on);
        form_->labelForField(field)->setEnabled(on);
    };
    enable(againstComputer_, mode == PlayMode::AgainstComputer);
    // One takes the place of the other.
    for (QWidget* field : std::initializer_list<QWidget*>{againstComputer_, people_})
        for (QWidget* part : {field, form_->labelForField(field)})
            part->setVisible((field == people_) == (mode == PlayMode::TwoPeople));
    enable(strength_, mode != PlayMode::TwoPeople);
    enable(help_, mode != PlayMode::Watch);
    start_->setMode(mode);
}

GameSetup NewGameDialog::setup() const {
    GameSetup setup{.mode = static_cast<PlayMode>(mode_->current()),
                    .colour = static_cast<ColourChoice>(colour_->current()),
                    .strength = strength_->strength(),
                    .clocks = clock_->clocks(),
                    .drawRules = static_cast<DrawRules>(drawRules_->currentIndex()),
                    .help = static_cast<Help>(help_->current())};
    for (const Side side : bothSides)
        setup.people[side] = names_[side]->currentData().toString();
    if (setup.mode == PlayMode::AgainstComputer)
        setup.sparring = static_cast<Sparring>(sparring_->currentIndex());
    if (setup.sparring == Sparring::Opponent)
        setup.sparringAs = opponent_;
    start_->fillIn(setup);
    return setup;
}

} // namespace shashki
