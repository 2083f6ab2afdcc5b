#include "play/play_place.h"

#include "place/clock_words.h"
#include "play/play_words.h"
#include "play/played_record.h"
#include "preparation/player_lines.h"
#include "preparing/departure_bar.h"
#include "preparing/opponent_choice.h"
#include "widgets/language.h"

namespace shashki {
namespace {

/// The pieces that `side` has taken in `line`.
std::vector<Kind> capturedBy(Side side, const Line& line) {
    std::vector<Kind> kinds;
    for (int ply = 0; ply < line.plies(); ++ply) {
        const Position& before = line.positionAt(ply);
        for (const Square square : line.moves()[ply].captured() & before.pieces(opponent(side)))
            kinds.push_back(before.kings().contains(square) ? Kind::King : Kind::Man);
    }
    std::ranges::sort(kinds);
    return kinds;
}

std::map<NodeId, NotationView::Remark> timesSpent(const PlayedGame& game, const LineCursor& cursor) {
    std::map<NodeId, NotationView::Remark> remarks;
    for (int ply = 1; ply <= std::min(game.line.plies(), cursor.line().plies()); ++ply)
        if (const std::optional<std::chrono::seconds> spent = game.timesOf(ply).spent)
            remarks[cursor.nodeAt(ply)] = {spentText(*spent)};
    return remarks;
}

} // namespace

PlayPlace::PlayPlace(AppContext& context)
    : Place(context), controller_(context.tables), games_(context, controller_),
      launcher_(context, controller_, games_, *stage_), premove_(stage_->board()),
      departure_(new DepartureBar(context, *new RepertoireEditor(context, *this),
                                  [this](int ply) { cursor_.goTo(ply); })) {
    listGameCommands();
    listEditCommands();
    listEngineCommands();
    buttons_.acceptDraw =
        addCommand(this, "accept-draw", QT_TR_NOOP("Accept the draw"))
            .enabledIf([this] { return controller_.drawOffer() == PlayController::DrawOffer::Received; })
            .does([this] { controller_.offerDraw(); });
    panel_ = new PlayPanel(context.settings, buttons_, steps_, cursor_);
    panel_->addToStatus(departure_);
    controller_.computer().setOpenings([this](Side side) { return openingsFor(side); });
    linkBoard();
    linkViews();
    seatPlayer();
    connect(&context.profiles, &Profiles::switched, this, &PlayPlace::seatPlayer);
    keepTranslated(this, [this] { refresh(); });
}

void PlayPlace::linkBoard() {
    connect(&launcher_, &GameLauncher::startingFromElsewhere, this, [this] { emit wanted(wish::Show()); });
    connect(stage_, &Stage::moveEntered, &controller_, &PlayController::play);
    connect(&stage_->board(), &BoardWidget::pressedWhileLocked, this, [this] {
        if (!controller_.game().ending)
            cursor_.goTo(controller_.game().line.plies());
    });
    connect(&premove_, &PremoveInput::changed, this, &PlayPlace::refresh);
    connect(&cursor_, &GameCursor::changed, this, &PlayPlace::refresh);
    steps_.follow(&cursor_);
}

void PlayPlace::linkViews() {
    connect(&controller_, &PlayController::started, this, [this] {
        const PlayedGame& game = controller_.game();
        showGame(game.line.plies());
        premove_.clear();
        stage_->board().setFlipped(game.setup.mode == PlayMode::AgainstComputer &&
                                   game.personSide == Side::Black);
    });
    connect(&controller_, &PlayController::changed, this, &PlayPlace::followGame);
    connect(&controller_, &PlayController::changed, this, &PlayPlace::gameChanged);
    connect(&controller_.computer(), &ComputerOpponent::moved, this, &PlayPlace::playPremove);
    connect(&controller_, &PlayController::ticked, this, &PlayPlace::showClocks);
    connect(&controller_, &PlayController::ended, this, [this] {
        context_.sounds.play(Sound::GameEnd);
        if (controller_.game().isWonByPerson())
            stage_->celebrate();
    });
    connect(&games_, &PlayerGames::resultsChanged, this, &PlayPlace::followGame);
    connect(&context_.shelf, &BookShelf::changed, this, &PlayPlace::refresh);
}

void PlayPlace::seatPlayer() {
    if (!games_.resume())
        launcher_.startFirstGame();
}

ComputerOpponent::OpeningChoice PlayPlace::openingsFor(Side computer) const {
    const GameSetup& setup = controller_.game().setup;
    if (setup.sparring == Sparring::Repertoire)
        return [repertoire = context_.repertoires.of(opponent(computer))](const Line& line, Random& random) {
            return moveToTest(*repertoire, line.position(), random);
        };
    if (setup.sparring == Sparring::Book)
        return nullptr;
    context_.library.readDue();
    return [bases = gamesOfBases(context_.library), player = setup.sparringAs, computer](const Line& line,
                                                                                         Random& random) {
        return moveAsPlayed(gamesOfPlayer(bases, player, computer), line, random);
    };
}

void PlayPlace::setShown(bool shown) {
    if (!shown && controller_.game().setup.mode == PlayMode::Watch)
        controller_.setPaused(true);
}

GameRecord PlayPlace::record() const {
    return recordOf(controller_.game(), controller_.books());
}

void PlayPlace::offerFirstGame(Variant variant) {
    if (const PlayedGame& game = controller_.game(); game.ending || game.line.plies() == 0)
        launcher_.startForBeginner(variant);
}

std::optional<Side> PlayPlace::personsSideIn(const Line& line) const {
    const PlayedGame& game = controller_.game();
    return game.setup.mode == PlayMode::AgainstComputer && game.line == line ? std::optional(game.personSide)
                                                                             : std::nullopt;
}

/// From a position that is not in it, it goes to its start.
void PlayPlace::playRefutation() {
    const int first = controller_.game().line.plies();
    cursor_.playFrom(cursor_.ply() >= first && cursor_.comingMove() ? cursor_.ply() + 1 : first);
}

void PlayPlace::showGame(int ply) {
    const Line& game = controller_.game().line;
    cursor_.setLine(controller_.warning() ? controller_.warning()->refutation : game, ply, game.plies());
}

/// Whatever happens in a game brings its players back to the present; a spectator may stay behind.
void PlayPlace::followGame() {
    const PlayedGame& game = controller_.game();
    showGame(game.setup.mode == PlayMode::Watch && cursor_.comingMove() ? cursor_.ply() : game.line.plies());
}

void PlayPlace::playPremove() {
    if (!controller_.isPersonToMove())
        return;
    if (const std::optional<Move> move = premove_.take())
        controller_.play(*move);
    else
        refresh();
}

void PlayPlace::refresh() {
    const PlayedGame& game = controller_.game();
    const Line shown = cursor_.lineSoFar();
    showBoard(shown);
    PlayStatus status = statusOf(controller_, shown.plies(), context_.settings.get(notationSetting));
    if (games_.hasCounted(game))
        status.advice = resultAdvice(games_.results(game.setup.variant()));
    // The board itself speaks the moves.
    const bool isNews =
        game.ending || controller_.warning() || controller_.hint() || controller_.isPaused() ||
        controller_.drawOffer() >= PlayController::DrawOffer::Declined || !status.warning.isEmpty();
    panel_->setStatus(status, isNews);
    const std::optional<Side> person = personsSideIn(game.line);
    departure_->compare(game.ending && person ? game.line : Line(), game.personSide);
    panel_->setCaptions(openingCaption(game, controller_.books()), termsCaption(game));
    panel_->moves().setRemarks(timesSpent(game, cursor_));
    showPlayers(shown);
    showClocks();
    showCommands();
}

void PlayPlace::showBoard(const Line& shown) {
    const PlayedGame& played = controller_.game();
    const bool waits =
        played.setup.mode == PlayMode::AgainstComputer && controller_.isThinking() && showsPresent();
    premove_.setWaiting(waits ? std::optional(played.personSide) : std::nullopt);
    if (controller_.warning() || played.ending || controller_.canRedo())
        premove_.clear();
    BoardMarks marks = premove_.marks();
    if (const std::optional<Hint>& hint = controller_.hint(); hint && showsPresent())
        marks.arrows.push_back(Arrow::along(shown.position(), hint->move));
    if (const std::optional<Move> next = cursor_.comingMove(); next && shown.plies() >= played.line.plies())
        marks.arrows.push_back(Arrow::along(shown.position(), *next, markColour::red));
    BoardWidget& board = stage_->board();
    board.showLine(shown);
    board.setInteractive(showsPresent() && controller_.isPersonToMove());
    board.setMarks(marks);
}

void PlayPlace::showPlayers(const Line& shown) {
    const PlayedGame& game = controller_.game();
    for (const Side side : bothSides) {
        stage_->strip(side).setState(
            {.name = playerName(game, side),
             .detail = game.isComputer(side) ? strengthText(game.setup.strength) : QString(),
             .captured = capturedBy(side, shown),
             .toMove = (!showsPresent() || !game.ending) && shown.position().toMove() == side});
    }
}

void PlayPlace::showClocks() {
    const PlayedGame& game = controller_.game();
    const Clock& clock = controller_.clock();
    const Clock::Reading left = clock.reading(std::chrono::steady_clock::now());
    bool personIsShort = false;
    for (const Side side : bothSides) {
        stage_->strip(side).setTime(game.setup.clocks ? std::optional(left[side]) : std::nullopt,
                                    clock.running() == side);
        personIsShort |= game.setup.clocks && !game.isComputer(side) && left[side] < PlayerStrip::lowTime;
    }
    if (!std::exchange(warnedOfTime_, personIsShort) && personIsShort && clock.running())
        context_.sounds.play(Sound::LowTime);
}

} // namespace shashki
