#include "analysis/analysis_place.h"

#include "analysis/game_words.h"
#include "collection/bases_panel.h"
#include "collection/opening_tag.h"
#include "game/tree_edits.h"
#include "pdn/move_times.h"
#include "pdn/tag_values.h"
#include "place/clock_words.h"
#include "place/entry_bar.h"
#include "review/review_words.h"
#include "widgets/language.h"
#include "wording/line_text.h"
#include "wording/wording.h"

namespace shashki {
namespace {

using Section = AnalysisPanel::Section;

} // namespace

AnalysisPlace::AnalysisPlace(AppContext& context)
    : Place(context), tabs_(document_), replacer_(document_, context), review_(document_, context.tables),
      drawing_(stage_->board(), document_), files_(context, tabs_), kept_(context.storage, tabs_),
      pages_(new QStackedWidget), engine_(new EnginePanel(context, *stage_)),
      tree_(new TreePanel(document_, context.settings)),
      reviewPanel_(new ReviewPanel(document_, review_, context.settings)),
      editor_(new PositionEditor(stage_->board(), [] { return tr("Analyse"); })),
      retryPanel_(new RetryPanel(context, *stage_, steps_)) {
    const QList<QAction*> buttons = listGameCommands();
    listEditCommands();
    listViewCommands();
    listDeepCommands();
    engine_->offerToKeepLines();
    tabRow_->setObjectName("games");
    auto* moves = new MovesCard(context, document_, files_.finder(), stage_->board(), *engine_);
    listPreparingCommands();
    linkNames();
    panel_ = new AnalysisPanel({*tabRow_, *engine_, *reviewPanel_, *tree_, *moves, files_.panel()}, steps_,
                               buttons, context.settings);
    for (QWidget* page : std::initializer_list<QWidget*>{panel_, editor_, retryPanel_})
        pages_->addWidget(page);

    connectBoard();
    connectPanels();
    connectTabs();
    restore();
    keepTranslated(this, [this] {
        showTabs();
        showGame();
        showReview();
    });
    context.settings.watch(appearanceSetting, this, [this](Appearance /*colours*/) { showReview(); });
}

void AnalysisPlace::connectBoard() {
    connect(&document_, &GameDocument::changed, this, &AnalysisPlace::showGame);
    connect(&document_, &GameDocument::refused, this,
            [this](const QString& why) { context_.notices.postProblem(why); });
    connect(&context_.shelf, &BookShelf::changed, this, &AnalysisPlace::showGame);
    connect(stage_, &Stage::moveEntered, this, &AnalysisPlace::play);
    auto* entry = stage_->findChild<EntryBar*>();
    entry->takeResults();
    connect(entry, &EntryBar::resultTyped, this, [this](GameResult result) {
        if (mode_ == Mode::Game)
            document_.edit([result](GameRecord& game, NodeId& /*current*/) { game.result = result; });
    });
    connect(&stage_->board(), &BoardWidget::lookChanged, this, &AnalysisPlace::showGame);
    steps_.follow(&document_);
    connect(&drawing_, &DrawingTool::strokeChanged, this, &AnalysisPlace::showMarks);
    connect(engine_, &EnginePanel::marksChanged, this, &AnalysisPlace::showMarks);
    connect(engine_, &EnginePanel::sightWanted, this, [this] { emit wanted(wish::Show()); });
    connect(engine_, &EnginePanel::tablesMissed, this, [this] { emit wanted(wish::OfferTables()); });
    connect(engine_, &EnginePanel::movesChosen, this,
            [this](std::span<const Move> moves, const QString& note) { addLine(moves, note, true); });
    connect(engine_, &EnginePanel::lineKept, this,
            [this](std::span<const Move> moves, const QString& note) { addLine(moves, note, false); });
}

void AnalysisPlace::connectPanels() {
    connect(&review_, &GameReview::changed, this, &AnalysisPlace::showReview);
    connect(&review_, &GameReview::completed, this, [this] {
        emit wanted(wish::LearnFromReview{document_.record(), review_.review()});
    });
    connect(reviewPanel_, &ReviewPanel::retryWanted, this, &AnalysisPlace::retry);
    connect(reviewPanel_, &ReviewPanel::showWanted, stage_, &Stage::demonstrate);
    connect(&files_, &GameFiles::homeworkOpened, this,
            [this](const QString& path) { emit wanted(wish::Homework{path}); });
    connect(retryPanel_, &RetryPanel::done, this, [this](int ply) {
        setMode(Mode::Game);
        if (ply <= std::ssize(review_.mainLine()))
            document_.goTo(review_.mainLine()[ply - 1]);
    });
    connect(editor_, &PositionEditor::accepted, this, &AnalysisPlace::startFrom);
    connect(editor_, &PositionEditor::cancelled, this, [this] { setMode(Mode::Game); });
    connect(&tree_->commentField(), &CommentField::closed, stage_, qOverload<>(&QWidget::setFocus));
    connect(&tree_->commands(), &TreeActions::commentWanted, this, [this] {
        if (panel_->section() == Section::Games)
            panel_->showSection(Section::Notation);
    });
    connect(&tree_->commands(), &TreeActions::replacementWanted, &replacer_, &MoveReplacer::begin);
    connect(panel_, &AnalysisPanel::basesInSight, &context_.library, &Library::setInSight);
    connect(&files_, &GameFiles::panelWanted, this, [this] {
        setMode(Mode::Game);
        panel_->showSection(Section::Games);
        emit wanted(wish::Show());
    });
}

void AnalysisPlace::connectTabs() {
    connect(&context_.shelf, &BookShelf::changed, this, &AnalysisPlace::showTabs);
    connect(tabRow_, &TabRow::chosen, &tabs_, &GameTabs::show);
    connect(tabRow_, &TabRow::closeWanted, &files_, &GameFiles::closeGame);
    connect(&stage_->board(), &BoardWidget::lookChanged, this,
            [this] { tabs_.setFlipped(stage_->board().isFlipped()); });
    connect(&review_, &GameReview::interrupted, this, [this] { reviewed_.insert(shownTab_); });
    connect(&document_, &GameDocument::opened, this, [this] { setMode(Mode::Game); });
    connect(&tabs_, &GameTabs::changed, this, [this] {
        const int shown = tabs_.shownIndex();
        showTabs();
        if (std::exchange(shownTab_, tabs_.id(shown)) != tabs_.id(shown))
            stage_->board().setFlipped(tabs_.isFlipped(shown));
        if (reviewed_.erase(shownTab_) > 0)
            review_.start();
    });
}

QString AnalysisPlace::subject() const {
    return tabs_.isBlank() ? QString() : tabSubject(tabs_, tabs_.shownIndex(), context_.shelf.books());
}

void AnalysisPlace::restore() {
    files_.restore(kept_.restore(context_.notices));
    const auto keep = [this] { kept_.keep(files_.state()); };
    connect(&tabs_, &GameTabs::changed, this, keep);
    connect(&files_.finder(), &GameFinder::basesChanged, this, keep);
}

bool AnalysisPlace::analyse(const wish::Analyse& wish) {
    const GameTree& tree = wish.game.tree;
    if (!files_.openGame(wish.game, wish.ply.value_or(tree.ply(tree.endOfLine())), wish.origin))
        return false;
    setMode(Mode::Game);
    panel_->showSection(Section::Notation);
    if (wish.withReview)
        startReview();
    return true;
}

void AnalysisPlace::switchTo(Variant variant) {
    const Position position = stage_->board().position().in(variant);
    if (mode_ == Mode::SetUp)
        editor_->begin(position);
    else
        analyse({{.tree = GameTree(position)}});
}

void AnalysisPlace::openFen(const QString& fen, Variant variant) {
    if (const auto position = parseFen(fen.toStdString(), variant))
        analyse({{.tree = GameTree(*position)}});
    else
        context_.notices.postProblem(tr("The position cannot be opened. %1").arg(describe(position.error())));
}

void AnalysisPlace::paste(const QString& text) {
    if (mode_ == Mode::SetUp) {
        editor_->paste(text);
        return;
    }
    setMode(Mode::Game);
    files_.paste(text, [this](const Pasted& pasted) { takePasted(pasted); });
}

void AnalysisPlace::takePasted(const Pasted& pasted) {
    if (pasted.hasMoreGames)
        context_.notices.post(
            {tr("Only the first game was pasted. Open the text as a file to see them all.")});
    // Bare moves from the starting position are a variation too, while that position is on the board.
    const bool bare = pasted.kind == Pasted::Kind::Game && pasted.game.tags.empty() &&
                      pasted.game.heading.empty() && pasted.game.result == GameResult::Unfinished &&
                      pasted.game.tree.start() == document_.position();
    if (bare || pasted.kind == Pasted::Kind::Continuation)
        document_.edit([&](GameRecord& game, NodeId& current) {
            current = graft(game.tree, current, pasted.game.tree);
            if (pasted.game.result != GameResult::Unfinished && current == game.tree.endOfLine())
                game.result = pasted.game.result;
        });
    else if (!analyse({pasted.game}))
        return;
    files_.showWarnings(pasted.warnings);
}

void AnalysisPlace::setUpPosition() {
    setMode(Mode::SetUp);
    editor_->begin(document_.position());
}

void AnalysisPlace::startFrom(const Position& position) {
    // A bare position is corrected where it stands, and anything else keeps its tab.
    if (position != document_.position()) {
        if (document_.record().tree != GameTree(document_.tree().start()))
            analyse({});
        document_.edit([&](GameRecord& game, NodeId& current) {
            game.tree = GameTree(position);
            current = NodeId::Root;
        });
    }
    setMode(Mode::Game);
}

void AnalysisPlace::startReview() {
    panel_->showSection(Section::Review);
    review_.start();
}

void AnalysisPlace::retry(Side side) {
    if (!retryPanel_->begin(document_.record().tree.mainLine(), review_.review(), side, review_.options())) {
        context_.notices.post({side == Side::White ? tr("The review found no mistakes by White.")
                                                   : tr("The review found no mistakes by Black.")});
        return;
    }
    stage_->board().setFlipped(side == Side::Black);
    setMode(Mode::Retry);
    // Whoever retries the mistakes of a side has claimed them.
    emit wanted(wish::LearnFromReview{document_.record(), review_.review(), side});
}

void AnalysisPlace::play(Move move) {
    if (mode_ == Mode::Game && replacer_.isWaiting())
        replacer_.replaceWith(move);
    else if (mode_ == Mode::Game)
        document_.play(std::array{move});
}

void AnalysisPlace::addLine(std::span<const Move> moves, const QString& note, bool goesThere) {
    document_.edit([&](GameRecord& game, NodeId& current) {
        const NodeId end = game.tree.play(current, moves);
        addToComment(game.tree, end, note.toStdString());
        current = goesThere ? end : current;
    });
}

void AnalysisPlace::setMode(Mode mode) {
    if (std::exchange(mode_, mode) == mode)
        return;
    pages_->setCurrentIndex(static_cast<int>(mode));
    steps_.follow(mode == Mode::Game ? &document_ : nullptr);
    gameActions_.setEnabled(mode == Mode::Game);
    tree_->commands().setEnabled(mode == Mode::Game);
    drawing_.setEnabled(mode == Mode::Game);
    editor_->end();
    retryPanel_->setActive(mode == Mode::Retry);
    stage_->setFocus();
    showGame();
    allotEngine();
}

void AnalysisPlace::allotEngine() {
    using enum EnginePanel::Activity;
    const EnginePanel::Activity inGame = review_.isRunning() ? Paused : Running;
    engine_->setActivity(mode_ == Mode::Game ? inGame : Concealed);
}

GameRecord AnalysisPlace::namedRecord() const {
    return withOpeningTag(document_.record(), context_.shelf.books());
}

/// A tag names the main line, so in a variation it is the books that speak.
QString AnalysisPlace::openingName() const {
    const GameTree& tree = document_.tree();
    if (QString own = knownValue(document_.record().tags, openingTag);
        !own.isEmpty() && tree.nesting(document_.current()) == 0)
        return own;
    return context_.shelf.books().openingOf(tree.lineTo(document_.current())).text();
}

void AnalysisPlace::showTabs() {
    tabRow_->setTabs(tabTitles(tabs_, context_.shelf.books()), tabs_.shownIndex());
    emit subjectChanged();
}

void AnalysisPlace::showPlayers() {
    const Tags& tags = document_.record().tags;
    const bool inGame = mode_ == Mode::Game;
    const QString opening = inGame ? openingName() : QString();
    const std::optional<BySide<TimeControl>> controls = timeControlsOf(tags);
    for (const Side side : bothSides) {
        const bool named = mode_ != Mode::SetUp;
        const QString detail = side == stage_->board().nearSide() ? opening : occasionOf(tags);
        stage_->strip(side).setState({.name = named ? knownValue(tags, playerTag(side)) : QString(),
                                      .detail = named ? detail : QString(),
                                      .toMove = inGame && side == document_.position().toMove()});
        std::optional<std::chrono::seconds> left = timeLeftAt(document_.tree(), document_.current(), side);
        if (controls && !left && document_.tree().ply(document_.current()) < 2)
            left = (*controls)[side].base;
        stage_->strip(side).setTime(inGame ? left : std::nullopt, false);
    }
}

void AnalysisPlace::showGame() {
    showPlayers();
    if (mode_ != Mode::Game)
        return;
    const GameTree& tree = document_.tree();
    const Line line = document_.lineSoFar();
    stage_->board().showLine(line);
    stage_->board().setInteractive(true);
    engine_->setLine(line, tree.firstMoveNumber() - 1 + moveNumberAt(line, line.plies()),
                     drawRulesOf(document_.record().tags));
    refreshCommands(this);
    showMarks();
}

void AnalysisPlace::showMarks() {
    if (mode_ != Mode::Game)
        return;
    BoardMarks marks = engine_->marks();
    const BoardMarks drawn = drawing_.marks();
    std::ranges::copy(drawn.arrows, std::back_inserter(marks.arrows));
    std::ranges::copy(drawn.squares, std::back_inserter(marks.squares));
    if (const ReviewedMove* verdict = review_.verdictOn(document_.current()); verdict && verdict->cause)
        for (const Square square :
             explain(document_.tree().position(document_.tree().parent(document_.current())), *verdict)
                 .squares())
            marks.squares.push_back({square, markColour::red});
    stage_->board().setMarks(marks);
}

void AnalysisPlace::showReview() {
    tree_->view().setRemarks(remarksOf(review_));
    refreshCommands(this);
    allotEngine();
}

} // namespace shashki
