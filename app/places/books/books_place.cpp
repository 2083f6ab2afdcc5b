#include "books/books_place.h"

#include "widgets/icons.h"
#include "wording/line_text.h"

namespace shashki {
namespace {

constexpr FlagSetting booksEngineSetting{"booksEngineOn", false};
constexpr JsonSetting booksStateSetting{"booksPlace"};
constexpr StoredNames<BooksTab, 5> booksTabNames{{"moves", "openings", "endgames", "ballots", "prepare"}};
constexpr StoredNames<PreparePage::Section, 3> prepareSectionNames{{"repertoire", "opponent", "traps"}};

/// For the main moves, and more boldly for the selected one.
std::vector<Arrow> arrowsOf(const MoveTable& moves, const Position& position) {
    constexpr int most = 3;
    QColor faint = markColour::green;
    faint.setAlphaF(0.6F);
    std::vector<Arrow> arrows;
    const int selected = moves.selectedRow();
    for (int row = 0; row < std::min(moves.count(), most); ++row)
        if (!moves.rows()[row].isDoubtful && row != selected)
            arrows.push_back(Arrow::along(position, moves.rows()[row].move, faint, 0.6));
    if (selected >= 0)
        arrows.push_back(
            Arrow::along(position, moves.rows()[selected].move,
                         moves.rows()[selected].isDoubtful ? markColour::yellow : markColour::green));
    return arrows;
}

} // namespace

BooksPlace::BooksPlace(AppContext& context)
    : Place(context), ballots_(context), explorer_(context.shelf, ballots_),
      engine_(new EnginePanel(context, *stage_, booksEngineSetting)),
      editor_(new RepertoireEditor(context, *this)) {
    listLineCommands();
    listFileCommands();
    listViewCommands();
    listPreparingCommands();
    panel_ = new BooksPanel(context, *this, *editor_, explorer_, ballots_, buttons_, steps_, *engine_);
    stage_->board().setInteractive(true);
    restore();
    connect(stage_, &Stage::moveEntered, this, [this](Move move) { explorer_.play(std::array{move}); });
    connect(engine_, &EnginePanel::sightWanted, this, [this] { emit wanted(wish::Show()); });
    connect(engine_, &EnginePanel::movesChosen, &explorer_, &BookExplorer::play);
    connect(engine_, &EnginePanel::marksChanged, this, &BooksPlace::showMarks);
    connect(engine_->toggle(), &QAction::triggered, this, [this](bool on) {
        if (on)
            panel_->showTab(BooksTab::Moves);
    });
    connect(&explorer_, &BookExplorer::opened, this, &BooksPlace::faceTheLearner);
    connect(&explorer_, &BookExplorer::opened, this,
            [this] { ballots_.setVariant(explorer_.line().variant()); });
    ballots_.setVariant(explorer_.line().variant());
    connect(panel_, &BooksPanel::movesChanged, this, &BooksPlace::showPosition);
    connect(panel_, &BooksPanel::boardWanted, stage_, qOverload<>(&QWidget::setFocus));
    connect(&context.shelf, &BookShelf::changed, this, [this] { refreshCommands(this); });
    connect(&ballots_, &ChosenBallots::changed, this, [this] { refreshCommands(this); });
    showPosition();

    connect(&explorer_, &BookExplorer::changed, this, &BooksPlace::save);
    connect(&stage_->board(), &BoardWidget::lookChanged, this, &BooksPlace::save);
    connect(panel_, &BooksPanel::tabChanged, this, &BooksPlace::save);
}

void BooksPlace::showPreparing(PreparePage::Section section) {
    panel_->preparing().showSection(section);
    panel_->enterTab(BooksTab::Prepare);
}

void BooksPlace::showRepertoire(Side side) {
    stage_->board().setFlipped(side == Side::Black);
    showPreparing(PreparePage::Section::Repertoire);
}

void BooksPlace::showOpponent(const QString& name, Side colour) {
    stage_->board().setFlipped(colour == Side::White);
    switchTo(explorer_.line().variant());
    panel_->preparing().opponent().showPlayer(name, colour);
    showPreparing(PreparePage::Section::Opponent);
    stage_->setFocus();
}

void BooksPlace::findTraps(const Line& line) {
    if (line != explorer_.lineSoFar())
        explorer_.open(line);
    showPreparing(PreparePage::Section::Traps);
    panel_->preparing().traps().find(line);
}

void BooksPlace::setShown(bool shown) {
    if (shown)
        context_.repertoires.refresh();
    if (!shown && explorer_.isPlaying())
        explorer_.setPlayingBack(false);
}

void BooksPlace::paste(const QString& text) {
    const auto warnings = explorer_.paste(text);
    if (!warnings) {
        context_.notices.postProblem(tr("Nothing was pasted. %1").arg(describe(warnings.error())));
        return;
    }
    panel_->enterTab(BooksTab::Moves);
    if (!warnings->empty())
        context_.notices.postProblem(describe(*warnings));
}

void BooksPlace::faceTheLearner() {
    const Lesson* lesson = explorer_.lesson();
    const bool turn = lesson && lesson->side == Side::Black;
    if (lesson || turnedForLesson_)
        stage_->board().setFlipped(turn);
    turnedForLesson_ = turn;
}

void BooksPlace::showPosition() {
    const Line line = explorer_.lineSoFar();
    const Side toMove = line.position().toMove();
    for (const Side side : bothSides)
        stage_->strip(side).setState({.toMove = side == toMove});
    stage_->board().showLine(line);
    engine_->setLine(line, moveNumberAt(line, line.plies()));
    showMarks();

    explorer_.setSelectedMove(panel_->moves().selectedMove());
    steps_.follow(&explorer_);
    refreshCommands(this);
    buttons_.playBack->setIcon(lineIcon(explorer_.isPlaying() ? "pause" : "resume"));
}

void BooksPlace::showMarks() {
    BoardMarks marks = engine_->marks();
    // The arrows are of the position on the board, which may not have caught up yet.
    if (stage_->board().position() == explorer_.position()) {
        const std::vector<Arrow> arrows = arrowsOf(panel_->moves(), explorer_.position());
        marks.arrows.insert(marks.arrows.begin(), arrows.begin(), arrows.end());
    }
    stage_->board().setMarks(marks);
}

void BooksPlace::restore() {
    const QJsonObject state = context_.settings.get(booksStateSetting).toObject();
    explorer_.restore(state);
    stage_->board().setFlipped(state["flipped"].toBool());
    panel_->preparing().showSection(
        prepareSectionNames.fromJson(state["section"]).value_or(PreparePage::Section::Repertoire));
    panel_->showTab(booksTabNames.fromJson(state["tab"]).value_or(BooksTab::Moves));
}

void BooksPlace::save() {
    QJsonObject state = explorer_.state();
    state["flipped"] = stage_->board().isFlipped();
    state["section"] = prepareSectionNames.toJson(panel_->preparing().section());
    state["tab"] = booksTabNames.toJson(panel_->tab());
    context_.settings.set(booksStateSetting, state);
}

} // namespace shashki
