#include "analysis/analysis_place.h"

#include "collection/file_dialogs.h"
#include "collection/opening_tag.h"
#include "common/language.h"
#include "common/theme.h"
#include "pdn/pasted_text.h"
#include "review/review_words.h"
#include "rules/move_generator.h"
#include "storage/user_folders.h"

#include <QRegularExpression>

namespace shashki {
namespace {

/// PDN writes a question mark for what is not known.
QString knownTag(const Tags& tags, std::string_view name) {
    const QString value = QString::fromStdString(std::string(tags.value(name))).simplified();
    return value.count('?') + value.count('.') == value.size() ? QString() : value;
}

QString occasionOf(const Tags& tags) {
    static const QRegularExpression unknownEnd("[.?]+$");
    QStringList parts{knownTag(tags, "Event"), knownTag(tags, "Date").remove(unknownEnd)};
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace

AnalysisPlace::AnalysisPlace(AppContext& context)
    : context_(context), review_(document_, context.tables), retry_(context.tables), stage_(context),
      steps_(stage_), drawing_(stage_.board(), document_), actions_(*this), engine_(context, stage_),
      tree_(document_, context.settings), reviewPanel_(document_, review_, context.settings),
      editor_(stage_.board()), retryPanel_(retry_, stage_), files_(context, *this),
      keeper_(dataFolder() + "/open", context.fileReport(), [this] { return state(); }) {
    panel_ = new AnalysisPanel({engine_, reviewPanel_, tree_, files_.panel()}, steps_, actions_);
    pages_.addWidget(panel_);
    pages_.addWidget(&editor_);
    pages_.addWidget(&retryPanel_);
    review_.setOptions({.isBookMove = [](const Position& position, Move move) {
        return shippedBooks().isSound(position, move);
    }});
    groupGameActions();
    connectBoard();
    connectPanels();
    restore();
    keepTranslated(this, [this] {
        showGame();
        showReview();
    });
    context.settings.watch(appearanceSetting, this, [this](Appearance /*colours*/) { showReview(); });
}

AnalysisPlace::~AnalysisPlace() {
    keeper_.flush();
    // When the current page goes, the stack would lay out another whose parts are gone.
    pages_.hide();
    // The parts go on signalling while they are taken apart.
    for (const QObject* part : std::initializer_list<QObject*>{&files_, &engine_, &stage_.board()}) {
        part->disconnect(this);
        part->disconnect(&keeper_);
    }
}

void AnalysisPlace::groupGameActions() {
    const TreeActions& tree = tree_.commands();
    gameActions_.setExclusionPolicy(QActionGroup::ExclusionPolicy::None);
    const QList<QAction*> others{tree.undo,
                                 tree.redo,
                                 tree.previousVariation,
                                 tree.nextVariation,
                                 tree.hideComingMoves,
                                 actions_.setUp,
                                 actions_.playFromHere,
                                 actions_.review,
                                 actions_.retry,
                                 actions_.saveExercise};
    for (QAction* action : steps_.actions() + tree.forCurrentMove() + tree.marks->actions() + others)
        if (action)
            gameActions_.addAction(action);
}

void AnalysisPlace::connectBoard() {
    connect(&document_, &GameDocument::opened, this, [this] { setMode(Mode::Game); });
    connect(&document_, &GameDocument::changed, this, &AnalysisPlace::showGame);
    connect(&context_.shelf, &BookShelf::changed, this, &AnalysisPlace::showGame);
    connect(&stage_, &Stage::moveEntered, this, [this](Move move) { play(move); });
    connect(&stage_.board(), &BoardWidget::lookChanged, this, &AnalysisPlace::showGame);
    connect(&steps_, &StepActions::stepped, this, &AnalysisPlace::step);
    connect(&drawing_, &DrawingTool::strokeChanged, this, &AnalysisPlace::showMarks);
    connect(&engine_, &EnginePanel::marksChanged, this, &AnalysisPlace::showMarks);
    connect(&engine_, &EnginePanel::movesChosen, &document_, &GameDocument::play);
}

void AnalysisPlace::connectPanels() {
    connect(&review_, &GameReview::changed, this, &AnalysisPlace::showReview);
    connect(&reviewPanel_, &ReviewPanel::retryWanted, this, &AnalysisPlace::retry);
    connect(&retryPanel_, &RetryPanel::done, this, [this] {
        setMode(Mode::Game);
        if (const int ply = retry_.error().ply; ply <= std::ssize(review_.mainLine()))
            document_.goTo(review_.mainLine()[ply - 1]);
    });
    connect(&editor_, &PositionEditor::accepted, this, &AnalysisPlace::startFrom);
    connect(&editor_, &PositionEditor::cancelled, this, [this] { setMode(Mode::Game); });
    connect(&tree_.commentField(), &CommentField::closed, &stage_, qOverload<>(&QWidget::setFocus));
    connect(&tree_.commands(), &TreeActions::commentWanted, this, [this] {
        if (panel_->tab() == AnalysisPanel::Tab::Games)
            panel_->showTab(AnalysisPanel::Tab::Moves);
    });
    connect(&files_, &GameFiles::panelWanted, this, [this] {
        setMode(Mode::Game);
        panel_->showTab(AnalysisPanel::Tab::Games);
    });
}

QList<QAction*> AnalysisPlace::actions(Menu menu) const {
    using Actions = QList<QAction*>;
    const TreeActions& tree = tree_.commands();
    switch (menu) {
    case Menu::Game:
        return Actions{actions_.newAnalysis, actions_.setUp, actions_.playFromHere, nullptr,
                       actions_.review,      actions_.retry, actions_.saveExercise, nullptr} +
               files_.actions();
    case Menu::Edit:
        return Actions{tree.undo,         tree.redo,      nullptr, actions_.copyPosition,
                       actions_.copyGame, actions_.paste, nullptr} +
               tree.forCurrentMove();
    case Menu::View:
        return steps_.actions() + Actions{tree.previousVariation, tree.nextVariation, tree.hideComingMoves};
    case Menu::Engine: return engine_.menuActions();
    }
    return {};
}

AnalysisState AnalysisPlace::state() {
    return {.game = document_.record(),
            .current = document_.current(),
            .saved = document_.saved(),
            .review = review_.review(),
            .flipped = stage_.board().isFlipped(),
            .files = files_.state()};
}

void AnalysisPlace::restore() {
    const AnalysisKeeper::Found found = keeper_.restore();
    if (const std::optional<AnalysisState>& kept = found.state) {
        document_.open(kept->game, kept->current);
        document_.markSaved(kept->saved);
        review_.restore(kept->review);
        stage_.board().setFlipped(kept->flipped);
        files_.restore(kept->files);
    }
    if (found.moreAreWaiting) {
        context_.notices.post(
            {tr("Another window left unsaved analysis too. It comes back in a second window, "
                "or at the next start once this one is saved.")});
    }
    connect(&document_, &GameDocument::changed, &keeper_, &AnalysisKeeper::noteChange);
    connect(&review_, &GameReview::changed, &keeper_, &AnalysisKeeper::noteChange);
    connect(&stage_.board(), &BoardWidget::lookChanged, &keeper_, &AnalysisKeeper::noteChange);
    connect(&files_, &GameFiles::stateChanged, &keeper_, &AnalysisKeeper::noteChange);
}

bool AnalysisPlace::prepareToClose() {
    if (keeper_.flush() || !document_.isModified() || std::exchange(mayLoseEdits_, false))
        return true;
    const auto quit = [this] {
        mayLoseEdits_ = true;
        QMetaObject::invokeMethod(stage_.window(), &QWidget::close, Qt::QueuedConnection);
    };
    askQuestion(
        &stage_,
        tr("The analysis cannot be kept for the next start, and its changes are not saved in any file."),
        {{"quit-anyway", tr("Quit and lose them"), quit, true}});
    return false;
}

void AnalysisPlace::analyse(const GameRecord& game, const std::function<void()>& then) {
    files_.replaceGame([this, game, then] {
        document_.open(game, game.tree.endOfLine());
        panel_->showTab(AnalysisPanel::Tab::Moves);
        if (then)
            then();
    });
}

void AnalysisPlace::paste(const QString& text) {
    if (mode_ == Mode::SetUp) {
        editor_.paste(text);
        return;
    }
    setMode(Mode::Game);
    const auto pasted = readPastedText(text, document_.position());
    if (!pasted) {
        context_.notices.post(
            {tr("Nothing was pasted. %1").arg(describe(pasted.error())), Notice::Kind::Problem});
        return;
    }
    if (pasted->hasMoreGames)
        context_.notices.post(
            {tr("Only the first game was pasted. Open the text as a file to see them all.")});
    // Bare moves from the starting position are a variation too, while that position is on the board.
    const bool bare = pasted->kind == Pasted::Kind::Game && pasted->game.tags.empty() &&
                      pasted->game.result == GameResult::Unfinished &&
                      pasted->game.tree.start() == document_.position();
    if (bare || pasted->kind == Pasted::Kind::Continuation)
        document_.edit([&](GameRecord& game, NodeId& current) {
            current = graft(game.tree, current, pasted->game.tree);
        });
    else
        analyse(pasted->game);
}

void AnalysisPlace::setUpPosition() {
    setMode(Mode::SetUp);
    editor_.begin(document_.position());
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
    stage_.board().setFlipped(side == Side::Black);
    setMode(Mode::Retry);
    emit retryBegun(side);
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
    pages_.setCurrentIndex(static_cast<int>(mode));
    gameActions_.setEnabled(mode == Mode::Game);
    drawing_.setEnabled(mode == Mode::Game);
    editor_.end();
    retryPanel_.setActive(mode == Mode::Retry);
    stage_.setFocus();
    showGame();
    allotEngine();
}

void AnalysisPlace::allotEngine() {
    using enum EnginePanel::Activity;
    const EnginePanel::Activity inGame = review_.isRunning() ? Paused : Running;
    engine_.setActivity(mode_ == Mode::Game ? inGame : Concealed);
}

GameRecord AnalysisPlace::namedRecord() const {
    return withOpeningTag(document_.record(), context_.shelf.books());
}

/// A tag names the main line, so in a variation it is the books that speak.
QString AnalysisPlace::openingName() const {
    const GameTree& tree = document_.tree();
    if (QString own = knownTag(document_.record().tags, openingTag);
        !own.isEmpty() && tree.nesting(document_.current()) == 0)
        return own;
    return context_.shelf.books().openingOf(tree.lineTo(document_.current())).text();
}

void AnalysisPlace::showGame() {
    const GameRecord& game = document_.record();
    const NodeId current = document_.current();
    const Side toMove = document_.position().toMove();
    const Side farSide = stage_.board().isFlipped() ? Side::White : Side::Black;
    const QString opening = mode_ == Mode::Game ? openingName() : QString();
    for (const Side side : bothSides) {
        const bool named = mode_ != Mode::SetUp;
        const QString detail = side == farSide ? occasionOf(game.tags) : opening;
        stage_.strip(side).setState({.name = named ? knownTag(game.tags, playerTag(side)) : QString(),
                                     .detail = named ? detail : QString(),
                                     .toMove = mode_ == Mode::Game && side == toMove});
    }
    if (mode_ != Mode::Game)
        return;
    const Line line = game.tree.lineTo(current);
    const int lastNumber =
        current == NodeId::Root ? game.tree.firstMoveNumber() : game.tree.moveNumber(current);
    stage_.board().showLine(line);
    stage_.board().setInteractive(true);
    engine_.setLine(line, lastNumber + (current != NodeId::Root && toMove == Side::White ? 1 : 0));
    files_.setPosition(line.position());
    steps_.setAvailable(current != NodeId::Root, game.tree.next(current).has_value());
    actions_.playFromHere->setEnabled(hasMove(line.position()));
    showMarks();
}

void AnalysisPlace::showMarks() {
    if (mode_ != Mode::Game)
        return;
    BoardMarks marks = engine_.marks();
    const BoardMarks drawn = drawing_.marks();
    std::ranges::copy(drawn.arrows, std::back_inserter(marks.arrows));
    std::ranges::copy(drawn.squares, std::back_inserter(marks.squares));
    stage_.board().setMarks(marks);
}

void AnalysisPlace::showReview() {
    tree_.view().setRemarks(remarksOf(review_));
    actions_.review->setEnabled(!review_.mainLine().empty());
    actions_.retry->setEnabled(!review_.review().moves.empty() && !review_.isRunning());
    allotEngine();
}

} // namespace shashki
