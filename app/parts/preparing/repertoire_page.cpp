#include "preparing/repertoire_page.h"

#include "exercises/exercise.h"
#include "preparing/opponent_choice.h"
#include "widgets/controls.h"

namespace shashki {
namespace {

struct BaseDepartures {
    std::vector<CommonDeparture> inOwnGames;
    std::vector<CommonDeparture> inAll;
};

enum RepertoireSection : std::uint8_t {
    OwnGamesSection,
    UnansweredSection,
    OtherMovesSection,
    PreparedLinesSection
};

ReportView::Entry departureRow(const CommonDeparture& common, Notation notation) {
    constexpr int shownPlies = 6;
    const Departure& departure = common.departure;
    return {.line = departure.after(),
            .skipped = std::max(0, departure.before.plies() + 1 - shownPlies),
            .remark = departure.isMine
                          ? RepertoirePage::tr("prepared: %1").arg(preparedMoves(departure, notation))
                          : QString(),
            .tally = common.tally};
}

} // namespace

RepertoirePage::RepertoirePage(AppContext& context, RepertoireEditor& editor)
    : context_(context), colour_(new SegmentedChoice), invitation_(makeLabel("muted")),
      view_(new ReportView(context.settings, {true, false, false, true})),
      departure_(new DepartureBar(context, editor)) {
    for (const Side each : bothSides)
        colours_[each] = colour_->addSegment();
    colour_->setCurrent(0);
    invitation_->setMinimumWidth(1);
    setFocusProxy(view_);
    makeColumn(this, {colour_, invitation_, {view_, 1}, departure_, makeCommands(editor)}, gridStep / 2);
    connect(colour_, &SegmentedChoice::currentChanged, this, [this] {
        emit sideChosen(side());
        refresh();
    });
    connect(&context.repertoires, &Repertoires::changed, this, &RepertoirePage::refresh);
    connect(&context.library, &Library::changed, this, &RepertoirePage::refresh);
    keepTranslated(this, [this] {
        view_->setAccessibleName(tr("Your repertoire"));
        invitation_->setText(tr("Make the moves of a line on the board and press F4, here or in Analyse."));
        listed_.reset();
        refresh();
    });
}

QWidget* RepertoirePage::makeCommands(RepertoireEditor& editor) {
    const auto hasLines = [this] { return !context_.repertoires.lines(side()).empty(); };
    const auto isOnLine = [this] { return lineOnBoard() != nullptr; };
    QAction* drill =
        addCommand(this, "drill-repertoire", QT_TR_NOOP("Drill")).enabledIf(hasLines).does([this, &editor] {
            editor.drill(side(), lineOnBoard() ? std::optional(line_.position()) : std::nullopt);
        });
    CommandList more(this);
    more.add("test-repertoire", QT_TR_NOOP("Test it in a game…")).enabledIf(hasLines).does([this] {
        emit testWanted();
    });
    more.add("name-line", QT_TR_NOOP("Name the line…")).enabledIf(isOnLine).does([this, &editor] {
        editor.askForName(side(), line_, lineOnBoard()->title.text());
    });
    more.add("remove-line", QT_TR_NOOP("Remove the line…")).enabledIf(isOnLine).does([this, &editor] {
        // What it shares with other lines stays.
        int ply = line_.plies();
        while (ply > 1 && context_.repertoires.of(side())->moves(line_.positionAt(ply - 1)).size() == 1)
            --ply;
        editor.askToRemove(side(), line_.truncated(ply));
    });
    more.addSeparator();
    more.add("add-repertoire-file", QT_TR_NOOP("Add the lines of a file…")).does([this, &editor] {
        editor.askForFile(side());
    });
    more.add("open-repertoire-file", QT_TR_NOOP("Open it as a base")).enabledIf(hasLines).does([this] {
        emit fileWanted(context_.repertoires.path(side()));
    });
    QMenu* menu = makeMenu(this, [] { return tr("Your repertoire"); });
    addToMenu(menu, more.actions());
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view_, &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint point) { menu->popup(view_->viewport()->mapToGlobal(point)); });
    auto* row = new QWidget;
    makeRow(row, {{makeCommandRow({editor.addAction(), drill}), 1}, makeMoreButton(menu)}, gridStep / 2);
    return row;
}

Side RepertoirePage::side() const {
    return bothSides[colour_->current()];
}

const Exercise* RepertoirePage::lineOnBoard() const {
    const std::vector<Exercise>& lines = context_.repertoires.lines(side());
    const auto found = std::ranges::find(lines, line_, &Exercise::solution);
    return found == lines.end() ? nullptr : &*found;
}

void RepertoirePage::follow(const Line& line, Side side) {
    line_ = line;
    colour_->setCurrent(static_cast<int>(side));
    refresh();
}

void RepertoirePage::showEvent(QShowEvent* /*event*/) {
    context_.library.readDue();
    refresh();
}

void RepertoirePage::refresh() {
    for (const Side each : bothSides)
        colours_[each]->setText((each == Side::White ? tr("For White: %L1") : tr("For Black: %L1"))
                                    .arg(context_.repertoires.lines(each).size()));
    if (!isVisible())
        return;
    const std::shared_ptr<const Repertoire> repertoire = context_.repertoires.of(side());
    invitation_->setVisible(repertoire->isEmpty());
    departure_->compare(repertoire->departureOf(line_) ? line_ : Line(), side());
    refreshCommands(this);

    const bool isOther = std::exchange(listed_, repertoire) != repertoire;
    if (isOther) {
        std::vector<ReportView::Entry> entries;
        for (const Exercise& line : context_.repertoires.lines(side()))
            entries.push_back({.title = line.title.text(), .line = line.solution});
        view_->setSide(side());
        view_->setSection(PreparedLinesSection, tr("Your lines"), std::move(entries));
    }
    if (const auto bases = gamesOfBases(context_.library);
        std::exchange(compared_, bases) != bases || isOther)
        compare();
}

void RepertoirePage::compare() {
    constexpr int most = 40;
    const auto search = [bases = compared_, repertoire = listed_,
                         name = context_.profiles.current().shownName()](const Task& task) {
        if (repertoire->isEmpty() || task.stop.stop_requested())
            return BaseDepartures();
        GameList own = gamesOfPlayer(bases, {.name = name}, repertoire->side());
        std::erase_if(own.entries, [&](GameList::Entry entry) {
            return own.gameOf(entry).player(repertoire->side()) != name;
        });
        return BaseDepartures{commonDepartures(own, *repertoire, most, task.stop),
                              commonDepartures(findGames(bases), *repertoire, most, task.stop)};
    };
    searches_.replace(search, [this](const BaseDepartures& found) {
        const Notation notation = context_.settings.get(notationSetting);
        std::array<std::vector<ReportView::Entry>, PreparedLinesSection> rows;
        for (const CommonDeparture& each : found.inOwnGames)
            rows[OwnGamesSection].push_back(departureRow(each, notation));
        for (const CommonDeparture& each : found.inAll)
            rows[each.departure.isMine ? OtherMovesSection : UnansweredSection].push_back(
                departureRow(each, notation));
        const QStringList titles{tr("Where your own games left it"),
                                 tr("In the bases: commonest replies with no answer"),
                                 tr("In the bases: commonest other moves for your side")};
        for (int section = 0; section < titles.size(); ++section)
            view_->setSection(section, titles[section], std::move(rows[section]));
    });
}

} // namespace shashki
