#include "preparing/opponent_page.h"

#include "widgets/controls.h"
#include "widgets/file_dialogs.h"
#include "wording/line_text.h"
#include "wording/wording.h"

#include <QIntValidator>

namespace shashki {
namespace {

using ReportEntries = std::vector<ReportView::Entry>;

enum OpponentSection : std::uint8_t {
    SpellingsSection,
    WeakLinesSection,
    ErrorsSection,
    MeetingsSection,
    UsualLinesSection,
    OpeningsSection,
    YearsSection
};

/// A row has room for so many.
ReportView::Entry endOfLine(const PlayedLine& played, const QString& remark = {}) {
    constexpr int shownPlies = 8;
    return {.line = played.line,
            .skipped = std::max(0, played.line.plies() - shownPlies),
            .remark = remark,
            .tally = played.tally};
}

/// A row for each move after `line`, which goes on for as long as all its games agree.
ReportEntries branchesAfter(const std::shared_ptr<const PlayerLines>& lines, const Line& line) {
    constexpr int longestRun = 4;
    ReportEntries entries;
    for (const auto& [move, tally] : lines->moves(line.position())) {
        Line branch = line;
        branch.push(move);
        while (branch.plies() < line.plies() + longestRun && lines->moves(branch.position()).size() == 1)
            branch.push(lines->moves(branch.position()).front().move);
        entries.push_back({.line = branch, .skipped = line.plies(), .tally = tally});
        if (!lines->moves(branch.position()).empty())
            entries.back().children = [lines, branch] { return branchesAfter(lines, branch); };
    }
    return entries;
}

ReportEntries usualLines(const std::shared_ptr<const PlayerLines>& lines) {
    ReportEntries entries;
    for (const PlayedLine& start : lines->starts()) {
        const auto branches = [lines, line = start.line] { return branchesAfter(lines, line); };
        const Position& position = start.line.start();
        if (position == Position::start())
            std::ranges::move(branches(), std::back_inserter(entries));
        else
            entries.push_back(
                {.title = position.isStart() ? variantName(position.variant()) : fenString(position),
                 .line = start.line,
                 .tally = start.tally,
                 .children = branches});
    }
    return entries;
}

ReportEntries namedRows(const std::vector<NamedTally>& tallies) {
    ReportEntries entries;
    for (const auto& [name, tally] : tallies)
        entries.push_back({.title = name.isEmpty() ? OpponentPage::tr("Not known") : name, .tally = tally});
    return entries;
}

} // namespace

struct OpponentPage::Report {
    Report() = default;

    Report(const std::vector<SharedGames>& bases, const PlayerFilter& filter, Side colour) {
        constexpr int mostSpellings = 30;
        constexpr int mostWeakLines = 6;
        spellings = spellingsOf(bases, filter, mostSpellings);
        const GameList games = gamesOfPlayer(bases, filter, colour);
        tallies[colour] = tallyOf(games);
        tallies[opponent(colour)] = tallyOf(gamesOfPlayer(bases, filter, opponent(colour)));
        if (games.size() > PlayerLines::mostGames)
            return;
        lines = std::make_shared<PlayerLines>(games, colour);
        weakLines = lines->weakLines(mostWeakLines);
        openings = tallyByOpening(games);
        years = tallyByYear(games);
    }

    std::vector<Spelling> spellings;
    BySide<GameTally> tallies;
    std::shared_ptr<const PlayerLines> lines = std::make_shared<PlayerLines>(GameList(), Side::White);
    std::vector<PlayedLine> weakLines;
    std::vector<NamedTally> openings;
    std::vector<NamedTally> years;
};

OpponentPage::OpponentPage(AppContext& context, RepertoireEditor& editor)
    : context_(context), choice_(OpponentChoice::from(context.settings)), report_(std::make_shared<Report>()),
      name_(new QLineEdit(choice_.filter.name)), from_(makeYearField("fromYear", &PlayerFilter::fromYear)),
      to_(makeYearField("toYear", &PlayerFilter::toYear)), colour_(new SegmentedChoice),
      note_(makeLabel("muted")),
      view_(new ReportView(context.settings, {true, true, true, true, true, false, false})),
      reviews_({.hashMegabytes = 8, .tables = context.tables}) {
    name_->setObjectName("opponent");
    name_->setClearButtonEnabled(true);
    setFocusProxy(name_);
    for (const Side side : bothSides)
        colours_[side] = colour_->addSegment();
    colour_->setCurrent(static_cast<int>(choice_.colour));
    note_->setMinimumWidth(1);

    QAction* open = addCommand(this, "open-opponents-base", QT_TR_NOOP("Open a base…")).does([this] {
        askForPdnFile(this, FilePurpose::Open, {},
                      [this](const QString& path) { context_.library.open(path); });
    });
    QAction* spar = addCommand(this, "spar", QT_TR_NOOP("Play against these openings…"))
                        .shortly(QT_TR_NOOP("Spar…"))
                        .enabledIf([this] { return report_->tallies[choice_.colour].games > 0; })
                        .does([this] { emit sparringWanted(); });
    makeColumn(this,
               {makeRow(nullptr, {{name_, 1}, from_, to_}, gridStep / 2),
                colour_,
                note_,
                {view_, 1},
                makeCommandRow({editor.addAction(), spar, open})},
               gridStep / 2);

    connect(name_, &QLineEdit::textChanged, this, [this](const QString& name) {
        choice_.setName(name.simplified());
        follow();
    });
    connect(colour_, &SegmentedChoice::currentChanged, this, [this](int index) {
        choice_.colour = bothSides[index];
        emit sideChosen(mySide());
        follow();
    });
    connect(&context.library, &Library::changed, this, &OpponentPage::search);
    connect(&context.repertoires, &Repertoires::changed, this, &OpponentPage::showMeetings);
    keepTranslated(this, [this] {
        searched_.reset();
        search();
    });
}

QLineEdit* OpponentPage::makeYearField(const char* name, int PlayerFilter::*year) {
    const int known = choice_.filter.*year;
    auto* field = new QLineEdit(known == 0 ? QString() : QString::number(known));
    field->setObjectName(name);
    field->setValidator(new QIntValidator(0, 9999, field));
    field->setFixedWidth(fontMetrics().horizontalAdvance(tr("From year")) + 7 * gridStep / 2);
    connect(field, &QLineEdit::textChanged, this, [this, year](const QString& text) {
        // A year that is half typed would hide every game.
        choice_.filter.*year = text.size() == 4 ? text.toInt() : 0;
        follow();
    });
    return field;
}

void OpponentPage::setTexts() {
    for (const auto& [field, text] :
         {std::pair{name_, tr("Surname")}, {from_, tr("From year")}, {to_, tr("To year")}}) {
        field->setPlaceholderText(text);
        field->setAccessibleName(text);
    }
    view_->setAccessibleName(tr("The opponent's games"));
    for (const Side side : bothSides) {
        const GameTally& tally = report_->tallies[side];
        const QString with = side == Side::White ? tr("With White") : tr("With Black");
        colours_[side]->setText(
            tally.games == 0
                ? with
                : QString("%1: %L2 · %3").arg(with).arg(tally.games).arg(scorePercent(tally, side)));
        colours_[side]->setToolTip(tr("The opponent's games with this colour, and the score in them"));
    }
    setTextOrHide(note_, note());
    refreshCommands(this);
}

QString OpponentPage::note() const {
    const int games = report_->tallies[choice_.colour].games;
    if (context_.library.bases().empty() && context_.library.loadingPath().isEmpty())
        return tr("Open a base that has the opponent's games.");
    if (gamesOfBases(context_.library).empty() && !context_.library.loadingPath().isEmpty())
        return tr("The base is being read…");
    if (games > PlayerLines::mostGames)
        return tr("More than the limit of %L1 games fit. Type more of the name.").arg(PlayerLines::mostGames);
    if (games == 0 && !choice_.filter.name.isEmpty() && !searches_.isBusy())
        return tr("The open bases have no such game.");
    return {};
}

void OpponentPage::showPlayer(const QString& name, Side colour) {
    name_->setText(name);
    colour_->setCurrent(static_cast<int>(colour));
}

std::span<const PlayedMove> OpponentPage::moves(const Position& position) const {
    return report_->lines->moves(position);
}

void OpponentPage::showEvent(QShowEvent* /*event*/) {
    context_.library.readDue();
    search();
}

void OpponentPage::follow() {
    choice_.keepIn(context_.settings);
    search();
}

void OpponentPage::search() {
    const std::tuple wanted(gamesOfBases(context_.library), choice_.filter, choice_.colour);
    if (isVisible() && std::exchange(searched_, wanted) != wanted) {
        reviews_.cancel();
        searches_.replace(
            [wanted](const Task& task) {
                const auto& [bases, filter, colour] = wanted;
                return task.stop.stop_requested() ? nullptr
                                                  : std::make_shared<const Report>(bases, filter, colour);
            },
            [this](std::shared_ptr<const Report> report) {
                report_ = std::move(report);
                showReport();
            });
    }
    setTexts();
}

void OpponentPage::showReport() {
    view_->setSide(choice_.colour);
    showSpellings();
    ReportEntries weak;
    for (const PlayedLine& line : report_->weakLines)
        weak.push_back(endOfLine(line));
    view_->setSection(WeakLinesSection, tr("Scores badly after"), std::move(weak));
    view_->setSection(ErrorsSection, {}, {});
    showMeetings();
    view_->setSection(UsualLinesSection, tr("Usual lines"), usualLines(report_->lines));
    view_->setSection(OpeningsSection, tr("By opening"), namedRows(report_->openings));
    view_->setSection(YearsSection, tr("By year"), namedRows(report_->years));
    findErrors();
    setTexts();
    emit changed();
}

void OpponentPage::showSpellings() {
    const bool isNamed = !choice_.filter.name.isEmpty();
    ReportEntries entries;
    for (const Spelling& spelling : report_->spellings) {
        entries.push_back({.title = spelling.name,
                           .tally = {spelling.games},
                           .onPicked = [this, name = spelling.name] { name_->setText(name); },
                           .isTicked = spelling.isHis});
        if (isNamed)
            entries.back().onTicked = [this, name = spelling.name](bool isHis) {
                choice_.join(name, isHis);
                follow();
            };
    }
    if (entries.size() == 1 && entries.front().isTicked && entries.front().title == choice_.filter.name)
        entries.clear();
    view_->setSection(SpellingsSection,
                      isNamed ? tr("Names that count as this player's") : tr("Players with most games"),
                      std::move(entries));
}

void OpponentPage::showMeetings() {
    const QStringList remarks{tr("no answer"), tr("never met"), tr("your line ends")};
    ReportEntries entries;
    for (const Meeting& met : report_->lines->meetings(*context_.repertoires.of(mySide())))
        entries.push_back(endOfLine(met, remarks[static_cast<int>(met.kind)]));
    view_->setSection(MeetingsSection, tr("Against your repertoire"), std::move(entries));
}

void OpponentPage::findErrors() {
    reviews_.search([lines = report_->lines](
                        const EngineTask& task) { return lines->repeatedErrors(task.engine, task.stop); },
                    [this](const std::vector<RepeatedError>& errors) {
                        ReportEntries entries;
                        for (const RepeatedError& error : errors) {
                            const QString better =
                                moveLabel(error.line.positionAt(error.line.plies() - 1), error.better,
                                          context_.settings.get(notationSetting));
                            entries.push_back(endOfLine(error, tr("better is %1").arg(better)));
                        }
                        view_->setSection(ErrorsSection, tr("Repeats an error"), std::move(entries));
                    });
}

} // namespace shashki
