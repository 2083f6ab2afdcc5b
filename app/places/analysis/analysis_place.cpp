#include "analysis/analysis_place.h"

#include "collection/opening_tag.h"
#include "common/language.h"
#include "common/theme.h"
#include "pdn/pasted_text.h"
#include "review/review_words.h"
#include "rules/move_generator.h"
#include "wording/line_text.h"
#include "wording/wording.h"

#include <QRegularExpression>

namespace shashki {
namespace {

QString occasionOf(const Tags& tags) {
    static const QRegularExpression unknownEnd("[.?]+$");
    QStringList parts{knownValue(tags, "Event"), knownValue(tags, "Date").remove(unknownEnd)};
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace

AnalysisPlace::AnalysisPlace(AppContext& context)
    : Place(context), review_(document_, context.tables), retry_(context.tables),
      drawing_(stage_->board(), document_), files_(context, *this), pages_(new QStackedWidget),
      engine_(new EnginePanel(context, *stage_)), tree_(new TreePanel(document_, context.settings)),
      reviewPanel_(new ReviewPanel(document_, review_, context.settings)),
      editor_(new PositionEditor(stage_->board())),
      retryPanel_(new RetryPanel(retry_, *stage_, context.settings)) {
    listCommands();
    panel_ = new AnalysisPanel({*engine_, *reviewPanel_, *tree_, files_.panel()}, steps_, commands_);
    for (QWidget* page : std::initializer_list<QWidget*>{panel_, editor_, retryPanel_})
        pages_->addWidget(page);
    review_.setOptions({.isBookMove = [](const Position& position, Move move) {
        return shippedBooks().isSound(position, move);
    }});

    connectBoard();
    connectPanels();
    restore();
    keepTranslated(this, [this] {
        showGame();
        showReview();
    });
    context.settings.watch(appearanceSetting, this, [this](Appearance /*colours*/) { showReview(); });
}

void AnalysisPlace::connectBoard() {
    connect(&document_, &GameDocument::opened, this, [this] { setMode(Mode::Game); });
    connect(&document_, &GameDocument::changed, this, &AnalysisPlace::showGame);
    connect(&document_, &GameDocument::refused, this,
            [this](const QString& why) { context_.notices.postProblem(why); });
    connect(&context_.shelf, &BookShelf::changed, this, &AnalysisPlace::showGame);
    connect(stage_, &Stage::moveEntered, this, [this](Move move) { play(move); });
    connect(&stage_->board(), &BoardWidget::lookChanged, this, &AnalysisPlace::showGame);
    connect(&steps_, &StepActions::stepped, this, &AnalysisPlace::step);
    connect(&drawing_, &DrawingTool::strokeChanged, this, &AnalysisPlace::showMarks);
    connect(engine_, &EnginePanel::marksChanged, this, &AnalysisPlace::showMarks);
    connect(engine_, &EnginePanel::tablesMissed, this, [this] { emit wanted(wish::OfferTables()); });
    connect(engine_, &EnginePanel::movesChosen, &document_, &GameDocument::play);
}

void AnalysisPlace::connectPanels() {
    connect(&review_, &GameReview::changed, this, &AnalysisPlace::showReview);
    connect(&review_, &GameReview::completed, this, [this] {
        emit wanted(wish::LearnFromReview{document_.record(), review_.review()});
    });
    connect(reviewPanel_, &ReviewPanel::retryWanted, this, &AnalysisPlace::retry);
    connect(retryPanel_, &RetryPanel::done, this, [this] {
        setMode(Mode::Game);
        if (const int ply = retry_.error().ply; ply <= std::ssize(review_.mainLine()))
            document_.goTo(review_.mainLine()[ply - 1]);
    });
    connect(editor_, &PositionEditor::accepted, this, &AnalysisPlace::startFrom);
    connect(editor_, &PositionEditor::cancelled, this, [this] { setMode(Mode::Game); });
    connect(&tree_->commentField(), &CommentField::closed, stage_, qOverload<>(&QWidget::setFocus));
    connect(&tree_->commands(), &TreeActions::commentWanted, this, [this] {
        if (panel_->tab() == AnalysisPanel::Tab::Games)
            panel_->showTab(AnalysisPanel::Tab::Moves);
    });
    connect(&files_, &GameFiles::panelWanted, this, [this] {
        setMode(Mode::Game);
        panel_->showTab(AnalysisPanel::Tab::Games);
        emit wanted(wish::Show());
    });
}

void AnalysisPlace::keep() {
    kept_->replace({.game = document_.record(),
                    .current = document_.current(),
                    .saved = document_.saved(),
                    .review = review_.review(),
                    .flipped = stage_->board().isFlipped(),
                    .files = files_.state()});
}

/// Takes the latest analysis with unsaved edits, or else just the latest.
void AnalysisPlace::restore() {
    auto free = claimWork<AnalysisState>(context_.storage, "analysis", {1, toJson, analysisStateFromJson});
    const auto saved = std::stable_partition(
        free.begin(), free.end(), [](const auto& each) { return each->value().hasUnsavedEdits(); });
    if (saved - free.begin() > 1) {
        context_.notices.post(
            {tr("Another window left unsaved analysis too. It comes back in a second window, "
                "or at the next start once this one is saved.")});
    }
    kept_ = std::move(free.front());
    const AnalysisState& state = kept_->value();
    document_.open(state.game, state.current);
    document_.markSaved(state.saved);
    review_.restore(state.review);
    stage_->board().setFlipped(state.flipped);
    files_.restore(state.files);
    if (!state.files.isEmpty() && state.files != files_.state())
        keep();
    connect(&document_, &GameDocument::changed, this, &AnalysisPlace::keep);
    connect(&review_, &GameReview::changed, this, &AnalysisPlace::keep);
    connect(&stage_->board(), &BoardWidget::lookChanged, this, &AnalysisPlace::keep);
    connect(&files_, &GameFiles::stateChanged, this, &AnalysisPlace::keep);
}

void AnalysisPlace::analyse(const wish::Analyse& wish, const std::function<void()>& then) {
    files_.replaceGame(wish.game, [this, wish, then] {
        open(wish.game, wish.ply.value_or(wish.game.tree.ply(wish.game.tree.endOfLine())));
        panel_->showTab(AnalysisPanel::Tab::Moves);
        if (wish.withReview)
            startReview();
        if (then)
            then();
    });
}

void AnalysisPlace::openFen(const QString& fen) {
    if (const auto position = parseFen(fen.toStdString()))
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
    const auto pasted = readPastedText(text, document_.position());
    if (pasted)
        takePasted(*pasted);
    else if (const std::optional<Pasted>& part = pasted.error().readablePart)
        files_.offerReadablePart(describe(pasted.error()), [this, taken = *part] { takePasted(taken); });
    else
        context_.notices.postProblem(tr("Nothing was pasted. %1").arg(describe(pasted.error())));
}

void AnalysisPlace::takePasted(const Pasted& pasted) {
    if (pasted.hasMoreGames)
        context_.notices.post(
            {tr("Only the first game was pasted. Open the text as a file to see them all.")});
    const auto warn = [this, warnings = pasted.warnings] { files_.showWarnings(warnings); };
    // Bare moves from the starting position are a variation too, while that position is on the board.
    const bool bare = pasted.kind == Pasted::Kind::Game && pasted.game.tags.empty() &&
                      pasted.game.heading.empty() && pasted.game.result == GameResult::Unfinished &&
                      pasted.game.tree.start() == document_.position();
    if (!bare && pasted.kind != Pasted::Kind::Continuation) {
        analyse({pasted.game}, warn);
        return;
    }
    document_.edit(
        [&](GameRecord& game, NodeId& current) { current = graft(game.tree, current, pasted.game.tree); });
    warn();
}

void AnalysisPlace::setUpPosition() {
    setMode(Mode::SetUp);
    editor_->begin(document_.position());
}

void AnalysisPlace::startFrom(const Position& position) {
    const auto setUp = [this, position] {
        document_.edit([&](GameRecord& game, NodeId& /*current*/) { game.tree = GameTree(position); });
        setMode(Mode::Game);
    };
    // Correcting a bare position loses nothing, so it needs no question.
    if (document_.tree() == GameTree(document_.tree().start()))
        setUp();
    else if (position == document_.position())
        setMode(Mode::Game);
    else
        analyse({}, setUp);
}

void AnalysisPlace::startReview() {
    panel_->showTab(AnalysisPanel::Tab::Review);
    review_.start();
}

void AnalysisPlace::retry(Side side) {
    if (!retry_.begin(document_.tree().mainLine(), review_.review(), side, review_.options())) {
        context_.notices.post({side == Side::White ? tr("The review found no mistakes by White.")
                                                   : tr("The review found no mistakes by Black.")});
        return;
    }
    stage_->board().setFlipped(side == Side::Black);
    setMode(Mode::Retry);
    // Whoever retries the mistakes of a side has claimed them.
    emit wanted(wish::LearnFromReview{document_.record(), review_.review(), side});
}

void AnalysisPlace::open(const GameRecord& game, int ply) {
    document_.open(game, ply == 0 ? NodeId::Root : game.tree.pathTo(game.tree.endOfLine())[ply - 1]);
}

void AnalysisPlace::setDetails(const Tags& tags, GameResult result) {
    document_.edit([&](GameRecord& game, NodeId& /*current*/) {
        game.tags = tags;
        game.result = result;
    });
}

void AnalysisPlace::play(Move move) {
    if (mode_ == Mode::Game)
        document_.play(std::array{move});
}

void AnalysisPlace::step(Step step) {
    const GameTree& tree = document_.tree();
    const NodeId current = document_.current();
    switch (step) {
    case Step::First: document_.goTo(NodeId::Root); break;
    case Step::Back: document_.goTo(tree.parent(current)); break;
    case Step::Forward: document_.goTo(tree.next(current).value_or(current)); break;
    case Step::Last: document_.goTo(tree.endOfLine(current)); break;
    }
}

void AnalysisPlace::setMode(Mode mode) {
    if (std::exchange(mode_, mode) == mode)
        return;
    pages_->setCurrentIndex(static_cast<int>(mode));
    gameActions_.setEnabled(mode == Mode::Game);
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

void AnalysisPlace::showGame() {
    const GameRecord& game = document_.record();
    const NodeId current = document_.current();
    const Side toMove = document_.position().toMove();
    const Side farSide = stage_->board().isFlipped() ? Side::White : Side::Black;
    const QString opening = mode_ == Mode::Game ? openingName() : QString();
    for (const Side side : bothSides) {
        const bool named = mode_ != Mode::SetUp;
        const QString detail = side == farSide ? occasionOf(game.tags) : opening;
        stage_->strip(side).setState({.name = named ? knownValue(game.tags, playerTag(side)) : QString(),
                                      .detail = named ? detail : QString(),
                                      .toMove = mode_ == Mode::Game && side == toMove});
    }
    if (mode_ != Mode::Game)
        return;
    const Line line = game.tree.lineTo(current);
    stage_->board().showLine(line);
    stage_->board().setInteractive(true);
    engine_->setLine(line, game.tree.firstMoveNumber() - 1 + moveNumberAt(line, line.plies()),
                     drawRulesOf(game.tags));
    files_.setPosition(line.position());
    steps_.setAvailable(current != NodeId::Root, game.tree.next(current).has_value());
    commands_.enable({{"play-from-here", hasMove(line.position())}});
    showMarks();
}

void AnalysisPlace::showMarks() {
    if (mode_ != Mode::Game)
        return;
    BoardMarks marks = engine_->marks();
    const BoardMarks drawn = drawing_.marks();
    std::ranges::copy(drawn.arrows, std::back_inserter(marks.arrows));
    std::ranges::copy(drawn.squares, std::back_inserter(marks.squares));
    stage_->board().setMarks(marks);
}

void AnalysisPlace::showReview() {
    tree_->view().setRemarks(remarksOf(review_));
    commands_.enable({{"review", !review_.mainLine().empty()},
                      {"retry", !review_.review().moves.empty() && !review_.isRunning()}});
    allotEngine();
}

} // namespace shashki
