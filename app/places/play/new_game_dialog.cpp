#include "play/new_game_dialog.h"

#include "place/app_context.h"
#include "play/clock_chooser.h"
#include "play/player_games.h"
#include "play/start_chooser.h"
#include "play/strength_chooser.h"
#include "preparation/repertoire.h"
#include "preparing/opponent_choice.h"
#include "widgets/commands.h"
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
      warning_(makeLabel("alert")),
      more_(makeTextButton(addCommand(this, "more-choices", QT_TR_NOOP("More choices")).does([this] {
          more_->hide();
          showWhatApplies();
          mainButton().setFocus();
      }),
                           "link")) {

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
    clock_->setMinimumWidth(58 * gridStep);

    form_->setHorizontalSpacing(2 * gridStep);
    form_->setVerticalSpacing(gridStep);
    addRow(tr("Game"), mode_);
    offerSparring(setup.sparring, context);
    addRow(tr("Your colour"), colour_);
    makePeople(setup.people, context);
    addRow(tr("Players"), people_);
    addRow(tr("Strength"), strength_);
    addRow(tr("Help"), help_);
    addRow(tr("Clock"), clock_);
    addRow(tr("Variant"), variant_);
    addRow(tr("Start from"), start_);
    addRow(tr("Openings"), sparring_);
    addRow(tr("Draw rules"), drawRules_);
    auto* remark = new QWidget;
    makeRow(remark, {more_, {warning_, 1}});
    layOut({form_}, 0, remark);
    // Nothing that is folded away may differ from the usual.
    if (setup.variant() != Variant::Russian || !setup.hasUsualStart() || setup.ballot || setup.odds != 0 ||
        setup.twoGames || setup.sparring != Sparring::Book || setup.drawRules != DrawRules::Standard)
        more_->hide();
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
    sparring_->setToolTip(tr("The computer's openings"));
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
    more_->click();
}

void NewGameDialog::warn(const QString& text) {
    warning_->setText(text);
}

void NewGameDialog::showWhatApplies() {
    const auto mode = static_cast<PlayMode>(mode_->current());
    form_->setRowVisible(colour_, mode == PlayMode::AgainstComputer);
    form_->setRowVisible(people_, mode == PlayMode::TwoPeople);
    form_->setRowVisible(strength_, mode != PlayMode::TwoPeople);
    form_->setRowVisible(help_, mode != PlayMode::Watch);
    form_->setRowVisible(sparring_, more_->isHidden() && mode == PlayMode::AgainstComputer);
    for (QWidget* field : std::initializer_list<QWidget*>{variant_, start_, drawRules_})
        form_->setRowVisible(field, more_->isHidden());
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
