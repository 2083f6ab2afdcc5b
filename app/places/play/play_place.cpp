#include "play/play_place.h"

#include "common/actions.h"
#include "play/book_menu.h"
#include "play/game_captions.h"
#include "play/played_record.h"
#include "play/results_dialog.h"
#include "rules/fen.h"
#include "storage/user_folders.h"

#include <QClipboard>
#include <QGuiApplication>

namespace shashki {
namespace {

/// Time to see one move of a refutation before the next.
constexpr Milliseconds refutationStep{1200};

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

} // namespace

PlayPlace::PlayPlace(AppContext& context)
    : context_(context), controller_(context.tables),
      keeper_(controller_, dataFolder() + "/open", context.fileReport()),
      results_(controller_, context.profiles, context.fileReport()), actions_(controller_), stage_(context),
      launcher_(context, controller_, results_, stage_), steps_(stage_),
      showRefutation_(makeAction(this,
                                 {"show-refutation", [] { return tr("&Show it on the board"); }, {Qt::Key_S}},
                                 [this] { playRefutation(); })),
      panel_(context.settings, actions_, showRefutation_, steps_),
      bookMenu_(makeBookMenu(&panel_, context, controller_)) {
    makeOwnActions();
    linkCommands();
    linkViews();
    if (!keeper_.restore())
        launcher_.startFirstGame();
    followProfiles();
    keepTranslated(this, [this] { refresh(); });
}

void PlayPlace::makeOwnActions() {
    copyPosition_ = makeAction(
        this, {"copy-position", [] { return tr("&Copy the position"); }, {Qt::CTRL | Qt::Key_C}}, [this] {
            QGuiApplication::clipboard()->setText(QString::fromStdString(toFen(stage_.board().position())));
        });
    pastePosition_ = makeAction(
        this, {"paste-position", [] { return tr("Play from a &pasted position…"); }, {Qt::CTRL | Qt::Key_V}},
        [this] { launcher_.ask(QGuiApplication::clipboard()->text()); });
    playSuggestedLevel_ =
        makeAction(this, {"suggested-level", [] { return tr("Play the su&ggested level"); }},
                   [this] { launcher_.playSuggestedLevel(); });
    showResults_ = makeAction(this, {"results", [] { return tr("Res&ults by level…"); }}, [this] {
        results_.reload();
        auto* dialog = new ResultsDialog(context_.profiles.current(), results_.current(), &stage_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
}

void PlayPlace::linkCommands() {
    connect(&actions_, &PlayActions::newGameWanted, this, [this] { launcher_.ask(); });
    connect(&actions_, &PlayActions::sameAgainWanted, &launcher_, &GameLauncher::playAgain);
    connect(&actions_, &PlayActions::analysisWanted, &controller_, &PlayController::noteHelp);
    connect(&actions_, &PlayActions::analysisWanted, this, &PlayPlace::analysisWanted);
    connect(&actions_, &PlayActions::reviewWanted, this, &PlayPlace::reviewWanted);
    connect(&launcher_, &GameLauncher::startingFromElsewhere, this,
            [this] { emit startingFromPosition(controller_.game()); });
    connect(&stage_, &Stage::moveEntered, &controller_, &PlayController::play);
    connect(&stage_.board(), &BoardWidget::pressedWhileLocked, this, [this] {
        if (!controller_.game().ending)
            view(controller_.game().line.plies());
    });
    connect(&panel_.moves(), &MoveTable::plyChosen, this, &PlayPlace::view);
    connect(&steps_, &StepActions::stepped, this, [this](Step step) {
        view(plyAfter(step, viewedPly_.value_or(controller_.game().line.plies()), lineOnShow().plies()));
    });
    refutationTimer_.setSingleShot(true);
    refutationTimer_.setInterval(refutationStep);
    connect(&refutationTimer_, &QTimer::timeout, this, &PlayPlace::playRefutation);
}

void PlayPlace::linkViews() {
    connect(&controller_, &PlayController::started, this, [this] {
        const PlayedGame& game = controller_.game();
        viewedPly_.reset();
        stage_.board().setFlipped(game.setup.mode == PlayMode::AgainstComputer &&
                                  game.personSide == Side::Black);
    });
    connect(&controller_, &PlayController::changed, this, &PlayPlace::followGame);
    connect(&controller_, &PlayController::ticked, this, &PlayPlace::showClocks);
    connect(&controller_, &PlayController::ended, this, [this] { context_.sounds.play(Sound::GameEnd); });
    connect(&results_, &ResultKeeper::changed, this, &PlayPlace::followGame);
    connect(&context_.shelf, &BookShelf::changed, this, &PlayPlace::refresh);
}

void PlayPlace::followProfiles() {
    const auto seat = [this] { controller_.seat(context_.profiles.current()); };
    seat();
    connect(&context_.profiles, &Profiles::changed, this, seat);
    connect(&context_.profiles, &Profiles::switched, this, [this, seat] {
        seat();
        const PlayedGame& game = controller_.game();
        if (game.setup.mode == PlayMode::AgainstComputer && !game.ending && game.player &&
            game.player->id != context_.profiles.current().id) {
            context_.notices.post({tr("The game in progress stays with the player who began it: %1.")
                                       .arg(game.player->shownName())});
        }
    });
}

QList<QAction*> PlayPlace::actions(Menu menu) const {
    switch (menu) {
    case Menu::Game:
        return {actions_.newGame, actions_.playAgain, actions_.secondGame, playSuggestedLevel_, nullptr,
                actions_.pause,   actions_.resume,    actions_.offerDraw,  actions_.resign,     nullptr,
                actions_.analyse, actions_.review,    showResults_};
    case Menu::Edit: return {actions_.takeBack, actions_.redo, nullptr, copyPosition_, pastePosition_};
    case Menu::View: return steps_.actions();
    case Menu::Engine:
        return {actions_.hint,  actions_.moveNow, bookMenu_->menuAction(), nullptr,
                actions_.coach, showRefutation_,  actions_.playOn};
    }
    return {};
}

void PlayPlace::setShown(bool shown) {
    if (!shown && controller_.game().setup.mode == PlayMode::Watch)
        controller_.setPaused(true);
}

GameRecord PlayPlace::record() const {
    return recordOf(controller_.game(), controller_.books());
}

void PlayPlace::askForGameFrom(const Position& position) {
    launcher_.askAfter(Line(position), {}, false);
}

void PlayPlace::askForGameAfter(const Line& opening, const QString& name, bool twoGames) {
    launcher_.askAfter(opening, name, twoGames);
}

const Line& PlayPlace::lineOnShow() const {
    return controller_.warning() ? controller_.warning()->refutation : controller_.game().line;
}

/// Makes the next move of it, and comes back for the rest. From anywhere else it goes to its start.
void PlayPlace::playRefutation() {
    const int first = controller_.game().line.plies();
    const int ply = viewedPly_.value_or(first);
    const int next = ply >= first && ply < lineOnShow().plies() ? ply + 1 : first;
    view(next);
    if (next < lineOnShow().plies())
        refutationTimer_.start();
}

void PlayPlace::view(int ply) {
    refutationTimer_.stop();
    ply = std::min(ply, lineOnShow().plies());
    viewedPly_ = ply != controller_.game().line.plies() ? std::optional(ply) : std::nullopt;
    refresh();
}

/// Whatever happens in a game brings its players back to the present; a spectator may stay behind.
void PlayPlace::followGame() {
    const PlayedGame& game = controller_.game();
    view(game.setup.mode == PlayMode::Watch ? viewedPly_.value_or(game.line.plies()) : game.line.plies());
}

void PlayPlace::refresh() {
    const PlayedGame& game = controller_.game();
    const Line shown = lineOnShow().truncated(viewedPly_.value_or(game.line.plies()));
    showBoard(shown);
    steps_.setAvailable(shown.plies() > 0, shown.plies() < lineOnShow().plies());
    showRefutation_->setEnabled(controller_.warning().has_value());
    copyPosition_->setEnabled(!game.isSerious());

    PlayStatus status = statusOf(controller_, shown.plies());
    if (results_.hasCounted(game))
        status.advice = resultAdvice(results_.current());
    // The board itself speaks the moves.
    const bool isNews =
        game.ending || controller_.warning() || controller_.hint() || controller_.isPaused() ||
        controller_.drawOffer() == PlayController::DrawOffer::Declined || !status.warning.isEmpty();
    panel_.setStatus(status, isNews);
    panel_.setCaptions(openingCaption(game, controller_.books()), termsCaption(game));
    panel_.moves().showLine(game.line, std::min(shown.plies(), game.line.plies()));
    showPlayers(shown);
    showClocks();
    showSuggestion();
}

void PlayPlace::showBoard(const Line& shown) {
    const Line& game = controller_.game().line;
    BoardMarks marks;
    if (const auto hint = controller_.hint(); hint && !viewedPly_)
        marks.arrows.push_back(Arrow::along(routeOf(shown.position(), *hint)));
    if (shown.plies() >= game.plies() && shown.plies() < lineOnShow().plies()) {
        const Move next = lineOnShow().moves()[shown.plies()];
        marks.arrows.push_back(Arrow::along(routeOf(shown.position(), next), markColour::red));
    }
    BoardWidget& board = stage_.board();
    board.showLine(shown);
    board.setInteractive(!viewedPly_ && controller_.isPersonToMove());
    board.setMarks(marks);
}

void PlayPlace::showPlayers(const Line& shown) {
    const PlayedGame& game = controller_.game();
    for (const Side side : bothSides) {
        stage_.strip(side).setState(
            {.name = playerName(game, side),
             .detail = game.isComputer(side) ? strengthText(game.setup.strength) : QString(),
             .captured = capturedBy(side, shown),
             .toMove = (viewedPly_ || !game.ending) && shown.position().toMove() == side});
    }
}

void PlayPlace::showClocks() {
    const PlayedGame& game = controller_.game();
    const Clock& clock = controller_.clock();
    const Clock::Reading left = clock.reading(std::chrono::steady_clock::now());
    bool personIsShort = false;
    for (const Side side : bothSides) {
        stage_.strip(side).setTime(game.setup.clocks ? std::optional(left[side]) : std::nullopt,
                                   clock.running() == side);
        personIsShort |= game.setup.clocks && !game.isComputer(side) && left[side] < PlayerStrip::lowTime;
    }
    if (!std::exchange(warnedOfTime_, personIsShort) && personIsShort && clock.running())
        context_.sounds.play(Sound::LowTime);
}

void PlayPlace::showSuggestion() {
    const PlayedGame& game = controller_.game();
    const Level level = results_.current().suggestedLevel().value_or(game.setup.strength.level);
    playSuggestedLevel_->setEnabled(results_.hasCounted(game) && !game.awaitsSecondGame() &&
                                    level != game.setup.strength.level);
    playSuggestedLevel_->setIconText(tr("Play level %1").arg(numberOf(level)));
    if (game.awaitsSecondGame())
        panel_.setSuggestion(actions_.secondGame, true);
    else if (game.ending)
        panel_.setSuggestion(playSuggestedLevel_->isEnabled() ? playSuggestedLevel_ : actions_.playAgain,
                             true);
    else if (controller_.isPaused())
        panel_.setSuggestion(actions_.resume, true);
    else if (controller_.canRedo())
        panel_.setSuggestion(actions_.redo, false);
    else
        panel_.setSuggestion(controller_.canPause() ? actions_.pause : nullptr, false);
}

} // namespace shashki
