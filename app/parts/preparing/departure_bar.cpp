#include "preparing/departure_bar.h"

#include "widgets/controls.h"
#include "widgets/long_text.h"
#include "wording/line_text.h"

namespace shashki {

DepartureBar::DepartureBar(AppContext& context, RepertoireEditor& editor,
                           const std::function<void(int)>& goTo)
    : context_(context), text_(makeLabel()) {
    const auto withDeparture = [this](const std::function<void(const Departure&)>& run) {
        return [this, run] {
            if (const std::optional<Departure> departure = departure_)
                run(*departure);
        };
    };
    CommandList commands(this);
    commands.add("show-departure", QT_TR_NOOP("Show"))
        .enabledIf([this, goTo] { return goTo && departure_; })
        .does(withDeparture([goTo](const Departure& departure) { goTo(departure.before.plies() + 1); }));
    commands.add("drill-departure", QT_TR_NOOP("Drill it"))
        .enabledIf([this] { return departure_ && departure_->isMine; })
        .does(withDeparture([this, &editor](const Departure& departure) {
            editor.drill(side_, departure.before.position());
        }));
    commands.add("answer-departure", QT_TR_NOOP("Add the best answer"))
        .enabledIf([this] { return departure_ && !departure_->isMine; })
        .does(withDeparture(
            [this, &editor](const Departure& departure) { editor.addAnswer(side_, departure.after()); }));

    QBoxLayout* buttons = makeRow(nullptr, {}, gridStep / 2);
    for (QAction* action : commands.actions())
        buttons->addWidget(whileEnabled(makeTextButton(action, "link"), action));
    buttons->addStretch();
    text_->setObjectName("departure");
    text_->setMinimumWidth(1);
    makeColumn(this, {text_, buttons}, 0);
    connect(&context.repertoires, &Repertoires::changed, this, &DepartureBar::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void DepartureBar::compare(const Line& game, Side side) {
    game_ = game;
    side_ = side;
    refresh();
}

QString DepartureBar::words(const Departure& departure) const {
    const Notation notation = context_.settings.get(notationSetting);
    const QString who = departure.before.position().toMove() == Side::White
                            ? tr("White left your repertoire %1 with %2.")
                            : tr("Black left your repertoire %1 with %2.");
    return who.arg(forSide(side_), numberedMoves(departure.after(), notation, departure.before.plies())) +
           ' ' +
           (departure.isMine ? tr("You had prepared %1.") : tr("You were ready for %1."))
               .arg(preparedMoves(departure, notation));
}

void DepartureBar::refresh() {
    const std::shared_ptr<const Repertoire> repertoire = context_.repertoires.of(side_);
    departure_ = repertoire->departureOf(game_);
    text_->setText(withUnbrokenMoves(departure_ ? words(*departure_)
                                                : tr("Nobody left your repertoire %1.").arg(forSide(side_))));
    refreshCommands(this);
    // It may not be in its layout yet, and must not become a window.
    if (const bool isWanted = departure_ || (game_.plies() > 0 && repertoire->contains(game_.start()));
        parentWidget() || !isWanted)
        setVisible(isWanted);
}

QString preparedMoves(const Departure& departure, Notation notation) {
    QStringList moves;
    for (const Move move : departure.expected)
        moves << numberedMoves(departure.before.position(), std::array{move}, notation,
                               moveNumberAt(departure.before, departure.before.plies()));
    return moves.join(", ");
}

} // namespace shashki
