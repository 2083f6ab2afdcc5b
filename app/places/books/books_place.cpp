#include "books/books_place.h"

#include "books/book_words.h"
#include "common/icons.h"
#include "rules/move_generator.h"

namespace shashki {
namespace {

constexpr FlagSetting booksEngineSetting{"booksEngineOn", false};
constexpr JsonSetting booksStateSetting{"booksPlace"};
constexpr StoredNames<BooksTab, 4> booksTabNames{{"moves", "openings", "endgames", "ballots"}};

} // namespace

BooksPlace::BooksPlace(AppContext& context)
    : context_(context), ballots_(context), explorer_(context.shelf, ballots_), stage_(context),
      steps_(stage_), actions_(*this), engine_(new EnginePanel(context, stage_, booksEngineSetting)),
      panel_(std::make_unique<BooksPanel>(context, explorer_, ballots_, actions_, steps_, *engine_)) {
    stage_.board().setInteractive(true);
    restore();
    connect(&stage_, &Stage::moveEntered, this, [this](Move move) { explorer_.play(std::array{move}); });
    connect(&steps_, &StepActions::stepped, this, &BooksPlace::step);
    connect(engine_, &EnginePanel::movesChosen, &explorer_, &BookExplorer::play);
    connect(engine_, &EnginePanel::marksChanged, this, &BooksPlace::showMarks);
    connect(engine_->toggle(), &QAction::triggered, this, [this](bool on) {
        if (on)
            panel_->showTab(BooksTab::Moves);
    });
    connect(&explorer_, &BookExplorer::opened, this, &BooksPlace::faceTheLearner);
    connect(panel_.get(), &BooksPanel::movesChanged, this, &BooksPlace::showPosition);
    connect(panel_.get(), &BooksPanel::boardWanted, &stage_, qOverload<>(&QWidget::setFocus));
    connect(&context.shelf, &BookShelf::changed, this, &BooksPlace::showFileCommands);
    connect(&ballots_, &BallotBox::changed, this, &BooksPlace::showFileCommands);
    showPosition();
    showFileCommands();

    saveDelay_.setSingleShot(true);
    saveDelay_.setInterval(500);
    connect(&saveDelay_, &QTimer::timeout, this, &BooksPlace::save);
    connect(&explorer_, &BookExplorer::changed, &saveDelay_, qOverload<>(&QTimer::start));
    connect(&stage_.board(), &BoardWidget::lookChanged, &saveDelay_, qOverload<>(&QTimer::start));
    connect(panel_.get(), &BooksPanel::tabChanged, &saveDelay_, qOverload<>(&QTimer::start));
}

BooksPlace::~BooksPlace() {
    if (saveDelay_.isActive())
        save();
    // The parts go on signalling while they are taken apart.
    engine_->disconnect(this);
    panel_->disconnect(this);
}

QList<QAction*> BooksPlace::actions(Menu menu) const {
    using Actions = QList<QAction*>;
    switch (menu) {
    case Menu::Game:
        return Actions{actions_.startOver, actions_.playFromHere, actions_.analyse, actions_.drill, nullptr} +
               actions_.forOwnBook() + Actions{nullptr, actions_.drawLot} + actions_.forBallots();
    case Menu::Edit: return {actions_.copyPosition, actions_.paste, actions_.search};
    case Menu::View:
        return steps_.actions() +
               Actions{actions_.playBack, actions_.previousInList, actions_.nextInList, nullptr} +
               actions_.tabs + Actions{actions_.previousTab, actions_.nextTab};
    case Menu::Engine: return engine_->menuActions();
    }
    return {};
}

void BooksPlace::setShown(bool shown) {
    if (!shown && explorer_.isPlayingBack())
        explorer_.setPlayingBack(false);
}

void BooksPlace::paste(const QString& text) {
    if (const std::optional<PasteError> error = explorer_.paste(text))
        context_.notices.post({tr("Nothing was pasted. %1").arg(describe(*error)), Notice::Kind::Problem});
    else
        panel_->enterTab(BooksTab::Moves);
}

void BooksPlace::askToPlay() {
    const Line line = explorer_.lineSoFar();
    const Ballot* ballot = explorer_.ballot();
    if (ballot || (line.plies() > 0 && line.start() == Position::start()))
        emit gameAfterWanted(line, subjectName(explorer_, line), ballot && line == ballot->line);
    else
        emit gameFromWanted(line.position());
}

void BooksPlace::askToAnalyse() {
    emit analysisWanted(explorer_.line(), explorer_.ply());
}

void BooksPlace::askToDrill() {
    if (const Lesson* lesson = explorer_.lesson())
        emit lessonDrillWanted(*lesson);
    else
        emit openingDrillWanted(explorer_.line(), subjectName(explorer_, explorer_.line()));
}

void BooksPlace::step(Step step) {
    const std::optional<Move> selected = panel_->moves().selectedMove();
    if (step == Step::Forward && selected)
        explorer_.play(std::array{*selected});
    else
        explorer_.goTo(plyAfter(step, explorer_.ply(), explorer_.line().plies()));
}

void BooksPlace::faceTheLearner() {
    const Lesson* lesson = explorer_.lesson();
    const bool turn = lesson && lesson->side == Side::Black;
    if (lesson || turnedForLesson_)
        stage_.board().setFlipped(turn);
    turnedForLesson_ = turn;
}

void BooksPlace::showPosition() {
    const Line line = explorer_.lineSoFar();
    const Side toMove = line.position().toMove();
    for (const Side side : bothSides)
        stage_.strip(side).setState({.toMove = side == toMove});
    stage_.board().showLine(line);
    engine_->setLine(line, 1 + (line.plies() + (line.start().toMove() == Side::White ? 0 : 1)) / 2);
    showMarks();

    const bool hasLine = explorer_.line().plies() > 0;
    steps_.setAvailable(line.plies() > 0, explorer_.comingMove() || panel_->moves().selectedMove());
    steps_.actions()[static_cast<int>(Step::Last)]->setEnabled(explorer_.comingMove().has_value());
    actions_.startOver->setEnabled(explorer_.line() != Line());
    actions_.playFromHere->setEnabled(hasMove(line.position()));
    actions_.drill->setEnabled(hasLine || explorer_.lesson() || explorer_.ballot());
    actions_.playBack->setEnabled(hasLine);
    actions_.playBack->setChecked(explorer_.isPlayingBack());
    actions_.playBack->setIcon(lineIcon(explorer_.isPlayingBack() ? "pause" : "resume"));
}

void BooksPlace::showMarks() {
    BoardMarks marks = engine_->marks();
    // The arrows are of the position on the board, which may not have caught up yet.
    if (stage_.board().position() == explorer_.position()) {
        const std::vector<Arrow> arrows = panel_->moves().arrows();
        marks.arrows.insert(marks.arrows.begin(), arrows.begin(), arrows.end());
    }
    stage_.board().setMarks(marks);
}

void BooksPlace::showFileCommands() {
    const bool idle = !context_.shelf.isBusy();
    actions_.importGames->setEnabled(idle);
    actions_.loadBook->setEnabled(idle);
    actions_.putBookAway->setEnabled(idle && context_.shelf.books().own);
    actions_.putBallotsAway->setEnabled(!ballots_.path().isEmpty());
    actions_.drawLot->setEnabled(!ballots_.table().empty());
}

void BooksPlace::restore() {
    const QJsonObject state = context_.settings.get(booksStateSetting).toObject();
    explorer_.restore(state);
    stage_.board().setFlipped(state["flipped"].toBool());
    panel_->showTab(booksTabNames.fromJson(state["tab"]).value_or(BooksTab::Moves));
}

void BooksPlace::save() {
    QJsonObject state = explorer_.state();
    state["flipped"] = stage_.board().isFlipped();
    state["tab"] = booksTabNames.toJson(panel_->tab());
    context_.settings.set(booksStateSetting, state);
}

} // namespace shashki
