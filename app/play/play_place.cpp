#include "play_place.h"

#include "actions.h"
#include "fen.h"
#include "new_game_dialog.h"
#include "user_folders.h"

#include <QClipboard>
#include <QGuiApplication>

namespace shashki {
namespace {

constexpr JsonSetting lastSetupSetting{"newGame"};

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
      keeper_(controller_, dataFolder() + "/open", context.fileReport()), actions_(controller_),
      stage_(context), steps_(stage_), panel_(context.settings, actions_, steps_) {
    copyPosition_ = makeAction(
        this, {"copy-position", [] { return tr("&Copy the position"); }, {Qt::CTRL | Qt::Key_C}}, [this] {
            QGuiApplication::clipboard()->setText(QString::fromStdString(toFen(stage_.board().position())));
        });
    pastePosition_ = makeAction(
        this, {"paste-position", [] { return tr("Play from a &pasted position…"); }, {Qt::CTRL | Qt::Key_V}},
        [this] { askForNewGame(QGuiApplication::clipboard()->text()); });

    connect(&actions_, &PlayActions::newGameWanted, this, [this] { askForNewGame(); });
    connect(&actions_, &PlayActions::analysisWanted, this, &PlayPlace::analysisWanted);
    connect(&actions_, &PlayActions::reviewWanted, this, &PlayPlace::reviewWanted);
    connect(&stage_, &Stage::moveEntered, &controller_, &PlayController::play);
    connect(&stage_.board(), &BoardWidget::pressedWhileLocked, this, [this] {
        if (!controller_.game().ending)
            view(controller_.game().line.plies());
    });
    connect(&panel_.moves(), &MoveTable::plyChosen, this, &PlayPlace::view);
    connect(&steps_, &StepActions::stepped, this, [this](Step step) {
        const int plies = controller_.game().line.plies();
        view(plyAfter(step, viewedPly_.value_or(plies), plies));
    });

    connect(&controller_, &PlayController::started, this, [this] {
        const PlayedGame& game = controller_.game();
        viewedPly_.reset();
        stage_.board().setFlipped(game.setup.mode == PlayMode::AgainstComputer &&
                                  game.personSide == Side::Black);
    });
    connect(&controller_, &PlayController::changed, this, &PlayPlace::followGame);
    connect(&controller_, &PlayController::ticked, this, &PlayPlace::showClocks);
    connect(&controller_, &PlayController::ended, this, [this] { context_.sounds.play(Sound::GameEnd); });

    if (!keeper_.restore())
        controller_.start(lastSetup());
    keepTranslated(this, [this] { refresh(); });
}

QList<QAction*> PlayPlace::actions(Menu menu) const {
    switch (menu) {
    case Menu::Game:
        return {actions_.newGame,   actions_.playAgain, nullptr, actions_.pause,   actions_.resume,
                actions_.offerDraw, actions_.resign,    nullptr, actions_.analyse, actions_.review};
    case Menu::Edit: return {actions_.takeBack, actions_.redo, nullptr, copyPosition_, pastePosition_};
    case Menu::View: return steps_.actions();
    case Menu::Engine: return {actions_.hint, actions_.moveNow};
    }
    return {};
}

void PlayPlace::setShown(bool shown) {
    if (!shown && controller_.game().setup.mode == PlayMode::Watch)
        controller_.setPaused(true);
}

GameSetup PlayPlace::lastSetup() const {
    return gameSetupFromJson(context_.settings.get(lastSetupSetting)).value_or(GameSetup());
}

void PlayPlace::askForNewGame(const QString& fen) {
    openNewGameDialog(lastSetup(), fen, [] {});
}

void PlayPlace::askForGameFrom(const Position& position) {
    GameSetup offered = lastSetup();
    offered.colour = position.toMove() == Side::White ? ColourChoice::White : ColourChoice::Black;
    openNewGameDialog(offered, QString::fromStdString(toFen(position)),
                      [this] { emit startingFromPosition(controller_.game()); });
}

void PlayPlace::openNewGameDialog(const GameSetup& offered, const QString& fen,
                                  const std::function<void()>& beforeStart) {
    auto* dialog = new NewGameDialog(offered, &stage_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFen(fen);
    connect(dialog, &QDialog::accepted, this, [this, dialog, beforeStart] {
        beforeStart();
        GameSetup setup = dialog->setup();
        controller_.start(setup);
        setup.start = Position::start();
        context_.settings.set(lastSetupSetting, toJson(setup));
    });
    dialog->open();
}

void PlayPlace::view(int ply) {
    viewedPly_ = ply < controller_.game().line.plies() ? std::optional(ply) : std::nullopt;
    refresh();
}

/// Whatever happens in a game brings its players back to the present; a spectator may stay behind.
void PlayPlace::followGame() {
    const PlayedGame& game = controller_.game();
    view(game.setup.mode == PlayMode::Watch ? viewedPly_.value_or(game.line.plies()) : game.line.plies());
}

void PlayPlace::refresh() {
    const Line& line = controller_.game().line;
    const Line shown = line.truncated(viewedPly_.value_or(line.plies()));
    BoardWidget& board = stage_.board();
    board.showLine(shown);
    board.setInteractive(!viewedPly_ && controller_.isPersonToMove());
    BoardMarks marks;
    if (const auto hint = controller_.hint(); hint && !viewedPly_)
        marks.arrows.push_back(Arrow::along(routeOf(line.position(), *hint)));
    board.setMarks(marks);

    steps_.setAvailable(shown.plies() > 0, viewedPly_.has_value());
    panel_.moves().showLine(line, shown.plies());
    panel_.setStatus(statusOf(controller_, shown.plies()));
    showPlayers(shown);
    showClocks();
    showSuggestion();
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
    if (controller_.game().ending)
        panel_.setSuggestion(actions_.playAgain, true);
    else if (controller_.isPaused())
        panel_.setSuggestion(actions_.resume, true);
    else if (controller_.canRedo())
        panel_.setSuggestion(actions_.redo, false);
    else
        panel_.setSuggestion(controller_.canPause() ? actions_.pause : nullptr, false);
}

} // namespace shashki
