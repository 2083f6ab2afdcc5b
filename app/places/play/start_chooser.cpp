#include "play/start_chooser.h"

#include "printed/pasted_text.h"
#include "widgets/controls.h"
#include "widgets/theme.h"
#include "wording/line_text.h"
#include "wording/wording.h"

#include <QCheckBox>
#include <QLineEdit>

namespace shashki {

StartChooser::StartChooser(const GameSetup& setup, const BookShelf& shelf, Notation notation)
    : notation_(notation), variant_(setup.variant()), origin_(makeComboBox()),
      twoGames_(new QCheckBox(tr("Two games, colours swapped"))), opening_(makeComboBox()),
      ballotTable_(makeComboBox()), giver_(makeComboBox()), men_(makeComboBox()), fen_(new QLineEdit),
      note_(makeLabel("muted")) {
    origin_->addItems({tr("The usual position"), tr("An opening"), tr("A tournament opening, drawn by lot"),
                       tr("Odds: fewer men"), tr("A position (FEN)")});
    ballotTable_->addItem(tr("Any level position"));
    for (const OfficialTable table : officialTables)
        ballotTable_->addItem(tr("The table of %1").arg(tableName(table)));
    giver_->addItems({QString(), QString()});
    for (int men = 1; men <= GameSetup::greatestOdds; ++men)
        men_->addItem(tr("%n man(men)", nullptr, men));
    opening_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    opening_->setMaxVisibleItems(14);
    fen_->setPlaceholderText("W:Wa1,Kc3:Bb6");
    const auto name = [](QWidget* widget, const char* objectName, const QString& spoken) {
        widget->setObjectName(objectName);
        widget->setAccessibleName(spoken);
    };
    name(origin_, "origin", tr("Start from"));
    name(opening_, "opening", tr("An opening"));
    name(ballotTable_, "ballotTable", tr("Drawn from"));
    name(giver_, "giver", tr("Who gives the odds"));
    name(men_, "men", tr("Odds: fewer men"));
    name(fen_, "fen", tr("A position (FEN)"));

    makeColumn(this, {makeRow(nullptr, {{origin_, 1}, {twoGames_, 1}}),
                      makeRow(nullptr, {{opening_, 1}, {ballotTable_, 1}, {giver_, 1}, {men_, 1}, {fen_, 1}}),
                      note_});
    setFocusProxy(origin_);

    offer(setup);
    addNamedOpenings(shelf.books());
    if (!shelf.isReady())
        connect(&shelf, &BookShelf::changed, this, [this, &shelf] { addNamedOpenings(shelf.books()); });
    showOrigin();
    connect(origin_, &QComboBox::currentIndexChanged, this, [this] {
        twoGames_->setChecked(origin() == Origin::Ballot);
        showOrigin();
    });
    connect(opening_, &QComboBox::currentIndexChanged, this, &StartChooser::showNote);
    connect(ballotTable_, &QComboBox::currentIndexChanged, this, &StartChooser::showNote);
    connect(fen_, &QLineEdit::textChanged, this, &StartChooser::showNote);
}

StartChooser::Origin StartChooser::origin() const {
    return static_cast<Origin>(origin_->currentIndex());
}

void StartChooser::offer(const GameSetup& setup) {
    Origin offered = Origin::Usual;
    if (setup.ballot) {
        offered = Origin::Ballot;
    } else if (setup.odds != 0) {
        offered = Origin::Odds;
        giver_->setCurrentIndex(setup.odds > 0 ? 0 : 1);
        men_->setCurrentIndex(std::abs(setup.odds) - 1);
    } else if (!setup.givenMoves.empty() || !setup.givenName.isEmpty()) {
        offered = Origin::Opening;
        addOpening({setup.opening(), setup.givenName});
    } else if (!setup.start.isStart()) {
        offered = Origin::Fen;
        fen_->setText(fenString(setup.start));
    }
    ballotTable_->setCurrentIndex(setup.ballotTable ? 1 + static_cast<int>(*setup.ballotTable) : 0);
    origin_->setCurrentIndex(static_cast<int>(offered));
    twoGames_->setChecked(setup.twoGames);
}

void StartChooser::addOpening(const Ballot& opening) {
    const auto isSame = [&](const Ballot& each) {
        return each.name == opening.name && each.line == opening.line;
    };
    if (std::ranges::any_of(openings_, isSame))
        return;
    openings_.push_back(opening);
    opening_->addItem(opening.name.isEmpty() ? tr("The line on the board") : opening.name.simplified());
}

void StartChooser::addNamedOpenings(const BookSet& books) {
    if (!books.openings || (!openings_.empty() && variantRules[openings_.front().line.variant()].noMoveWins))
        return;
    std::vector<const BookEntry*> named = books.openings->openings();
    std::ranges::sort(named, [](const BookEntry* first, const BookEntry* second) {
        return QString::localeAwareCompare(first->name.text(), second->name.text()) < 0;
    });
    for (const BookEntry* entry : named)
        addOpening({entry->usualLine(), entry->name.text()});
}

void StartChooser::setFen(const QString& fen) {
    origin_->setCurrentIndex(static_cast<int>(Origin::Fen));
    fen_->setText(fen.simplified());
}

void StartChooser::setVariant(Variant variant) {
    variant_ = variant;
    enableRow(*origin_, static_cast<int>(Origin::Odds), !variantRules[variant].noMoveWins);
    // The named openings mean nothing in giveaway. A line that was brought along may be its own.
    const bool isOwnLine = !openings_.empty() && openings_.front().line.variant() == variant;
    enableRow(*origin_, static_cast<int>(Origin::Opening), isOwnLine || !variantRules[variant].noMoveWins);
    for (const OfficialTable table : officialTables)
        enableRow(*ballotTable_, 1 + static_cast<int>(table), hasBallots(table, variant));
    showNote();
}

std::optional<Line> StartChooser::chosenOpening() const {
    if (opening_->currentIndex() < 0)
        return std::nullopt;
    const Line& named = openings_[opening_->currentIndex()].line;
    const auto line = lineFromJson(named.start().in(variant_), movesToJson(named.start(), named.moves()));
    return line ? std::optional(*line) : std::nullopt;
}

void StartChooser::setMode(PlayMode mode) {
    const bool againstComputer = mode == PlayMode::AgainstComputer;
    giver_->setItemText(0, againstComputer ? tr("The computer gives") : tr("Black gives"));
    giver_->setItemText(1, againstComputer ? tr("You give") : tr("White gives"));
    twoGames_->setEnabled(mode != PlayMode::Watch);
}

void StartChooser::showOrigin() {
    opening_->setVisible(origin() == Origin::Opening);
    ballotTable_->setVisible(origin() == Origin::Ballot);
    giver_->setVisible(origin() == Origin::Odds);
    men_->setVisible(origin() == Origin::Odds);
    fen_->setVisible(origin() == Origin::Fen);
    showNote();
}

void StartChooser::showNote() {
    constexpr int shownPlies = 12;
    QString note;
    bool valid = true;
    if (origin() == Origin::Opening) {
        const std::optional<Line> line = chosenOpening();
        valid = line.has_value();
        if (line)
            note = numberedMoves(*line, notation_, 0, shownPlies);
        else if (opening_->currentIndex() >= 0)
            note = tr("These moves are not legal in this variant.");
    } else if (origin() == Origin::Ballot) {
        note = ballotTable_->currentIndex() == 0
                   ? tr("A man of each side stands on another square, and the chances are level.")
                   : tr("An official ballot may favour one side, so tournaments play it with both colours.");
    } else if (origin() == Origin::Fen) {
        const auto pasted = readPastedText(fen_->text());
        valid = static_cast<bool>(pasted);
        if (valid && !pasted->warnings.empty())
            note = describeReason(pasted->warnings.front());
        else if (!valid && !fen_->text().isEmpty())
            note = describe(pasted.error());
    }
    setTextOrHide(note_, note);
    setStyleRole(note_, valid ? "muted" : "alert");
    emit validityChanged(valid);
}

void StartChooser::fillIn(GameSetup& setup) const {
    setup.start = Position::start(variant_);
    setup.twoGames = twoGames_->isEnabled() && twoGames_->isChecked();
    setup.ballot = origin() == Origin::Ballot;
    const int table = ballotTable_->currentIndex() - 1;
    setup.ballotTable = table < 0 ? std::nullopt : std::optional(officialTables[table]);
    if (origin() == Origin::Odds)
        setup.odds = (men_->currentIndex() + 1) * (giver_->currentIndex() == 0 ? 1 : -1);
    if (const std::optional<Line> line = chosenOpening(); origin() == Origin::Opening && line)
        setup.setOpening(*line, openings_[opening_->currentIndex()].name);
    if (const auto pasted = readPastedText(fen_->text()); origin() == Origin::Fen && pasted)
        setup.start = pasted->game.tree.start().in(variant_);
}

} // namespace shashki
