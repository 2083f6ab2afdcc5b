#include "books/books_panel.h"

#include "deep/deep_queue.h"
#include "widgets/controls.h"
#include "widgets/long_text.h"
#include "widgets/progress_row.h"
#include "widgets/theme.h"

namespace shashki {
namespace {

/// The place of `item` in `items`, or -1 for null.
template <typename Item>
int placeIn(const std::vector<Item>& items, const Item* item) {
    return item ? static_cast<int>(item - items.data()) : -1;
}

} // namespace

BooksPanel::BooksPanel(AppContext& context, Place& place, RepertoireEditor& editor, BookExplorer& explorer,
                       ChosenBallots& ballots, const BooksButtons& commands, StepActions& steps,
                       EnginePanel& engine)
    : context_(context), explorer_(explorer), engineMoves_(explorer, context.tables), engine_(engine),
      tabs_(new QTabBar), pages_(new QStackedWidget), listCard_(makeCard({pages_})),
      preparing_(new PreparePage(context, place, explorer, editor, commands.findTraps)),
      notes_(new PositionNotes(commands.showTrap)), moves_(new MoveTable),
      marks_(new MoveMarks(context, *moves_, place.stage().board(), engine)),
      ownBook_(makeOneLineLabel("muted", gridStep)), lineRule_(makeRule()),
      line_(new NotationView(explorer, context.settings)),
      positionCard_(makeCard({notes_, moves_, lineRule_, line_, ownBook_, makeWorkRow()}, gridStep / 2)) {
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    tabs_->setFocusPolicy(Qt::TabFocus);
    for (const QAction* action : commands.tabs) {
        const int index = tabs_->addTab({});
        keepTranslated(this, [this, index, action] {
            tabs_->setTabText(index, action->text());
            tabs_->setTabToolTip(index, action->toolTip());
        });
    }
    keepTranslated(this, [this] { tabs_->setAccessibleName(tr("Sections of the books")); });
    makeCatalogues(ballots, commands);
    layOut(commands, editor.addAction(), steps);

    connect(tabs_, &QTabBar::currentChanged, this, &BooksPanel::arrange);
    connect(tabs_, &QTabBar::currentChanged, this, &BooksPanel::tabChanged);
    connect(moves_, &MoveTable::moveChosen, this, [this](Move move) { explorer_.play(std::array{move}); });
    connect(moves_, &MoveTable::lineChosen, &explorer, &BookExplorer::playThrough);
    connect(moves_, &MoveTable::linePointedAt, this, [this](std::span<const Move> moves, QRect area) {
        engine_.linePreview().showNear(*moves_->viewport(), area, Line(explorer_.position(), moves));
    });
    connect(preparing_, &PreparePage::changed, this, &BooksPanel::tabChanged);
    connect(this, &BooksPanel::tabChanged, this, &BooksPanel::refresh);
    connect(&engineMoves_, &EngineMoves::found, this, &BooksPanel::refresh);
    connect(moves_, &PaintedList::rowSelected, this, &BooksPanel::movesChanged);
    connect(&explorer, &BookExplorer::changed, this, &BooksPanel::refresh);
    connect(&context.shelf, &BookShelf::changed, this, &BooksPanel::arrange);
    connect(engine.toggle(), &QAction::toggled, this, &BooksPanel::arrange);
    keepTranslated(this, [this] {
        moves_->setAccessibleName(tr("Book moves"));
        refresh();
    });
}

void BooksPanel::makeCatalogues(ChosenBallots& ballots, const BooksButtons& commands) {
    openings_ = new CataloguePage([] { return tr("Search by name or moves"); },
                                  [this](const QString& search) {
                                      return openingCatalogue(explorer_.index(), search,
                                                              context_.settings.get(notationSetting));
                                  });
    lessons_ = new CataloguePage(
        [] { return tr("Search by name or theme"); },
        [this](const QString& search) { return lessonCatalogue(explorer_.index(), search); });
    ballots_ = new BallotPage(ballots, explorer_, context_.settings, commands);
    connect(openings_, &CataloguePage::entryChosen, this,
            [this](int place) { explorer_.open(explorer_.index().openings()[place].line); });
    connect(lessons_, &CataloguePage::entryChosen, this,
            [this](int place) { explorer_.openLesson(explorer_.index().lessons()[place]); });
    connect(ballots_, &CataloguePage::entryChosen, &explorer_, &BookExplorer::openBallot);
    for (CataloguePage* page : catalogues()) {
        connect(page, &CataloguePage::entryTaken, this, [this] { enterTab(BooksTab::Moves); });
        connect(page, &CataloguePage::left, this, &BooksPanel::boardWanted);
        connect(&explorer_, &BookExplorer::booksChanged, page, &CataloguePage::refill);
    }
    connect(&ballots, &ChosenBallots::replaced, this, [this] { showTab(BooksTab::Ballots); });
}

QWidget* BooksPanel::makeWorkRow() {
    BookShelf& shelf = context_.shelf;
    DeepQueue& deep = *context_.deep;
    CommandList commands(this);
    commands.add("cancel-import", QT_TR_NOOP("Cancel")).enabledIf([&] { return shelf.isBusy(); }).does([&] {
        shelf.cancel();
    });
    commands.add("stop-deepening", QT_TR_NOOP("Stop"))
        .enabledIf([&] { return deep.deepening() && !shelf.isBusy(); })
        .does([&] {
            if (const DeepRequest* request = deep.deepening())
                deep.stop(request->id);
        });
    auto* row = new ProgressRow(commands.actions());
    const auto showWork = [&, row] {
        refreshCommands(this);
        if (shelf.isBusy())
            row->showWork(tr("Reading the book…"), std::nullopt);
        else
            row->showWork(deep.deepening() ? tr("Deepening your book…") : QString(),
                          deep.percentDone() / 100.0);
    };
    connect(&shelf, &BookShelf::changed, row, showWork);
    connect(&deep, &DeepQueue::changed, row, showWork);
    connect(&shelf, &BookShelf::progressed, row,
            [row](double share) { row->showWork(tr("Reading the book…"), share); });
    // It is not in its layout yet.
    QTimer::singleShot(0, row, showWork);
    return row;
}

void BooksPanel::layOut(const BooksButtons& commands, QAction* addToRepertoire, StepActions& steps) {
    for (CataloguePage* page : catalogues())
        pages_->addWidget(page);
    pages_->addWidget(preparing_);
    listCard_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    line_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    line_->setMinimumHeight(2 * line_->rowHeight());

    QBoxLayout* stepRow =
        makeRow(nullptr,
                {{makeButtonRow({commands.startOver, commands.playBack, addToRepertoire, engine_.toggle()},
                                Qt::ToolButtonIconOnly),
                  4},
                 {steps.makeButtons(), 5}},
                0);

    auto* first = new QWidget;
    auto* lists = new QWidget;
    makeColumn(first, {positionCard_, &engine_, stepRow, makeCommandRow(commands.line)});
    makeColumn(lists, {tabs_, {listCard_, 1}});
    columns_ = new TwoColumns(context_.settings, {"booksColumns"}, first, lists, 0);
    makeColumn(this, {columns_});
    connect(columns_, &TwoColumns::resized, this, &BooksPanel::arrange);
}

void BooksPanel::showTab(BooksTab tab) {
    if (tabs_->isTabVisible(static_cast<int>(tab)))
        tabs_->setCurrentIndex(static_cast<int>(tab));
}

void BooksPanel::turnTab(int steps) {
    const int index = (tabs_->currentIndex() + steps + tabs_->count()) % tabs_->count();
    enterTab(static_cast<BooksTab>(tabs_->isTabVisible(index) ? index
                                                              : (steps + tabs_->count()) % tabs_->count()));
}

std::array<CataloguePage*, 3> BooksPanel::catalogues() const {
    return {openings_, lessons_, ballots_};
}

void BooksPanel::enterTab(BooksTab tab) {
    showTab(tab);
    if (tab == BooksTab::Moves)
        emit boardWanted();
    else
        pages_->currentWidget()->setFocus(Qt::ShortcutFocusReason);
}

PaintedList& BooksPanel::list() {
    if (tab() == BooksTab::Moves || tab() == BooksTab::Prepare ||
        (!columns_->isFolded() && !listCard_->isAncestorOf(window()->focusWidget())))
        return *moves_;
    return catalogues()[pages_->currentIndex()]->list();
}

/// The same on every tab, so that choosing one never makes the window grow.
QSize BooksPanel::minimumSizeHint() const {
    return {40 * gridStep, 54 * gridStep};
}

void BooksPanel::refresh() {
    const Notation notation = context_.settings.get(notationSetting);
    notes_->showPosition(explorer_, notation);
    moves_->setEmptyText(engineMoves_.isSearching() ? tr("The engine is looking for moves…")
                                                    : tr("No moves"));
    const std::span<const PlayedMove> played =
        tab() == BooksTab::Prepare ? preparing_->playedMoves() : std::span<const PlayedMove>();
    marks_->show(explorer_.position(),
                 MoveTable::withGames(moveRows(explorer_, engineMoves_, context_.tables.get(), notation),
                                      explorer_.position(), played, notation));
    // The move that the line goes on with, or at its end the best one.
    const std::vector<MoveTable::Row>& rows = moves_->rows();
    const std::optional<Move> coming = explorer_.comingMove();
    const auto chosen = coming ? std::ranges::find(rows, *coming, &MoveTable::Row::move) : rows.begin();
    moves_->markRow(chosen == rows.end() ? -1 : static_cast<int>(chosen - rows.begin()));
    markEntries();
    arrange();
    emit movesChanged();
}

void BooksPanel::markEntries() {
    const BookIndex& index = explorer_.index();
    const NamedOpening* opening = nullptr;
    for (int ply = explorer_.line().plies(); ply >= 0 && !opening; --ply)
        opening = index.openingAt(explorer_.line().positionAt(ply));
    const bool isRussian = explorer_.line().variant() == Variant::Russian;
    openings_->setNote(isRussian ? QString() : tr("The named openings are those of Russian draughts."));
    lessons_->setNote(isRussian ? QString() : tr("The lessons are in Russian draughts."));
    openings_->markEntry(placeIn(index.openings(), opening));
    lessons_->markEntry(placeIn(index.lessons(), explorer_.lesson()));
    ballots_->markEntry(explorer_.ballotNumber());
}

void BooksPanel::offerMovesTab(bool isOffered) {
    if (tabs_->isTabVisible(0) == isOffered)
        return;
    tabs_->setCurrentIndex(isOffered ? tabs_->currentIndex() : std::max(1, tabs_->currentIndex()));
    tabs_->setTabVisible(0, isOffered);
    // The arrows and the wheel would still reach a tab that is only hidden.
    tabs_->setTabEnabled(0, isOffered);
}

void BooksPanel::arrange() {
    const bool isWide = !columns_->isFolded() && columns_->width() >= TwoColumns::leastWidth;
    offerMovesTab(!isWide);
    const bool onList = tab() != BooksTab::Moves;
    const bool onMoves = isWide || !onList;
    const bool tall = height() / fontMetrics().height() >= 36;
    const bool engineOn = engine_.toggle()->isChecked();
    const bool inLesson = explorer_.lesson() != nullptr;
    if (onList)
        pages_->setCurrentIndex(tabs_->currentIndex() - 1);
    listCard_->setVisible(onList);
    columns_->setFoldedShare(onList ? 5 : 0);
    // Beside a list, a long idea scrolls and leaves the list its room.
    notes_->setMaximumHeight(onMoves ? QWIDGETSIZE_MAX : height() / 3);
    // Preparing needs the moves at hand, more than the words about the opening.
    const bool sharesColumn = !onMoves && tab() == BooksTab::Prepare;
    notes_->keepToHeading(sharesColumn);
    moves_->setVisible(onMoves || sharesColumn);
    const SharedBook& own = context_.shelf.books().own;
    ownBook_->setText(own && !own->title.isEmpty()
                          ? tr("Your book: %1").arg(excerptOf(own->title.text().simplified(), 30))
                          : tr("Your own book"));
    ownBook_->setVisible(own && onMoves && !inLesson && (tall || !engineOn));
    engine_.setVisible(engineOn && (onMoves || tall));
    static_cast<QBoxLayout*>(positionCard_->parentWidget()->layout())
        ->setStretchFactor(positionCard_, onMoves || sharesColumn ? 2 : 0);

    const bool hasRoom = (tall && !sharesColumn) || (onMoves && !(engineOn && inLesson));
    const bool withLine = hasRoom && explorer_.line().plies() > 0;
    lineRule_->setVisible(withLine);
    line_->setVisible(withLine);
    // A lesson has few book moves and a long line, and an opening the other way round.
    const int rowsInAQuarter = (height() - notes_->sizeHint().height()) / 4 / line_->rowHeight();
    const int mostRows = tall ? std::max(5, onMoves && !engineOn ? rowsInAQuarter : 0) : 2;
    shareRoom(
        withLine && onMoves && inLesson,
        std::clamp(moveNumberAt(explorer_.line(), std::max(0, explorer_.line().plies() - 1)), 2, mostRows));
}

void BooksPanel::shareRoom(bool lineGrows, int lineRows) {
    auto* column = static_cast<QBoxLayout*>(positionCard_->layout());
    column->setStretchFactor(moves_, lineGrows ? 0 : 1);
    column->setStretchFactor(line_, lineGrows ? 1 : 0);
    line_->setShownRows(lineGrows ? std::nullopt : std::optional(lineRows));
}

} // namespace shashki
