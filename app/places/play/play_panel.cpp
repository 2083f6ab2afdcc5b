#include "play/play_panel.h"

#include "widgets/announcement.h"
#include "widgets/controls.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"

namespace shashki {
namespace {

/// Adds `row` to `card`, to be seen while `action` is possible.
void addWhilePossible(QWidget* card, QWidget* row, const QAction* action) {
    row->setContentsMargins(0, gridStep / 2, 0, 0);
    card->layout()->addWidget(whileEnabled(row, action));
}

} // namespace

PlayPanel::PlayPanel(const Settings& settings, const Buttons& commands, StepActions& steps,
                     GameCursor& cursor)
    : sign_(new VerdictSign), heading_(makeLabel("heading")), detail_(makeLabel("muted")),
      warning_(makeLabel("alert")), advice_(makeLabel()), opening_(makeLabel("strong")),
      terms_(makeLabel("muted")), captions_(makeCaptions()), moves_(new NotationView(cursor, settings)),
      suggestion_(makeToolButton(nullptr, Qt::ToolButtonTextOnly)) {
    // On a small screen the moves give way to the words above them.
    moves_->setMinimumHeight(3 * gridStep);
    QFrame* record = makeCard({captions_, moves_, makeRule(), steps.makeButtons()});
    QFrame* buttons = makeCard({makeButtonRow(
        {commands.hint, commands.takeBack, commands.draw, commands.resign}, Qt::ToolButtonTextUnderIcon)});
    QWidget* status = statusCard_ =
        makeStatusCard({makeRow(nullptr, {sign_, {heading_, 1}}), detail_, warning_, advice_});
    sign_->hide();
    addWhilePossible(status, makeChoiceRow({commands.showHint}), commands.showHint);
    addWhilePossible(status, makeChoiceRow({commands.acceptDraw}), commands.acceptDraw);
    addWhilePossible(status, makeChoiceRow({commands.review}), commands.review);
    addWhilePossible(status, makeChoiceRow({commands.showRefutation}), commands.playOn);
    addWhilePossible(status, makeChoiceRow({commands.takeBack, commands.playOn}, commands.takeBack),
                     commands.playOn);
    // The coach's answers take the room of the usual commands.
    connect(commands.playOn, &QAction::enabledChanged, buttons, &QWidget::setHidden);

    makeColumn(this, {status,
                      {record, 1},
                      buttons,
                      makeLastRow(makeToolButton(commands.newGame, Qt::ToolButtonTextOnly), suggestion_)});
}

QWidget* PlayPanel::makeCaptions() {
    auto* captions = new QWidget;
    QBoxLayout* column = makeColumn(captions, {opening_, terms_}, gridStep / 4, {0, gridStep / 4, 0, 0});
    for (QLabel* label : {opening_, terms_})
        label->setContentsMargins(gridStep, 0, gridStep, 0);
    column->addSpacing(gridStep / 2);
    column->addWidget(makeRule());
    return captions;
}

void PlayPanel::setCaptions(const QString& opening, const QString& terms) {
    // A name from a file may be of any length.
    setTextOrHide(opening_, withUnbrokenMoves(
                                opening_->fontMetrics().elidedText(opening, Qt::ElideRight, 60 * gridStep)));
    setTextOrHide(terms_, terms);
    captions_->setHidden(opening.isEmpty() && terms.isEmpty());
}

void PlayPanel::setStatus(const PlayStatus& status, bool spoken) {
    if (std::exchange(status_, status) == status)
        return;
    heading_->setText(status.heading);
    sign_->setTone(status.isWin ? Tone::Good : Tone::Plain);
    setStyleRole(statusCard_, status.isWin ? "won" : "card");
    detail_->setText(withUnbrokenMoves(status.detail));
    setTextOrHide(warning_, status.warning);
    setTextOrHide(advice_, status.advice);
    if (spoken)
        announce(*this, QStringList{status.heading + '.', status.detail, status.warning, status.advice}
                            .join(' ')
                            .trimmed());
}

void PlayPanel::setSuggestion(QAction* action, bool urgent) {
    showActionOn(suggestion_, action);
    setStyleRole(suggestion_, urgent ? "primary" : "button");
}

} // namespace shashki
