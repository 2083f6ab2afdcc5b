#include "play/game_launcher.h"

#include "book/ballots.h"
#include "play/new_game_dialog.h"
#include "preparing/opponent_choice.h"

#include <QRandomGenerator>

namespace shashki {
namespace {

constexpr JsonSetting lastSetupSetting{"newGame"};

/// With the usual start, and as a single game.
GameSetup plainly(GameSetup setup) {
    setup.setOpening(Line(Position::start(setup.variant())));
    setup.ballot = false;
    setup.odds = 0;
    setup.twoGames = false;
    return setup;
}

GameSetup withBallotDrawn(GameSetup setup, std::uint64_t seed) {
    if (const std::optional<OfficialTable> table = setup.ballotTable;
        table && hasBallots(*table, setup.variant())) {
        const std::vector<Ballot>& ballots = officialBallots(*table, setup.variant());
        const Ballot& ballot = ballots[seed % ballots.size()];
        setup.setOpening(ballot.line, ballotTitle(table, ballot.number));
    } else {
        setup.setOpening(Line(BallotDealer(BallotKind::Level, seed, setup.variant()).next()));
    }
    return setup;
}

} // namespace

GameLauncher::GameLauncher(AppContext& context, PlayController& controller, const PlayerGames& games,
                           QWidget& dialogParent)
    : context_(context), controller_(controller), games_(games), dialogParent_(dialogParent) {
    connect(&controller, &PlayController::started, &dealing_, &Worker::cancel);
}

GameSetup GameLauncher::lastSetup() const {
    return fromJson<GameSetup>(context_.settings.get(lastSetupSetting)).value_or(GameSetup());
}

/// Ballots and odds are ways to play, and are offered again; a position is not.
void GameLauncher::remember(GameSetup setup) {
    if (!setup.ballot && !setup.hasUsualStart())
        setup.twoGames = false;
    setup.sparring = Sparring::Book;
    setup.sparringAs = {};
    setup.setOpening(Line(Position::start(setup.variant())));
    context_.settings.set(lastSetupSetting, toJson(setup));
}

void GameLauncher::startFirstGame() {
    GameSetup setup = plainly(lastSetup());
    // Nobody has agreed to this game, so it must not shut the other places.
    if (setup.help == Help::None)
        setup.help = Help::Hints;
    controller_.start(setup);
}

void GameLauncher::startForBeginner(Variant variant) {
    GameSetup setup{.strength = {.level = Level::Weakest}, .start = Position::start(variant)};
    setup.help = Help::Coach;
    remember(setup);
    controller_.start(setup);
}

void GameLauncher::playAgain() {
    start(controller_.game().setup);
}

void GameLauncher::playSuggestedLevel() {
    GameSetup setup = controller_.game().setup;
    setup.strength.level = games_.results(setup.variant()).suggestedLevel().value_or(setup.strength.level);
    remember(setup);
    start(setup);
}

void GameLauncher::ask(const QString& fen) {
    GameSetup offered = lastSetup();
    // After a first game the player has had no reason yet to prefer a level.
    if (const LevelResults results = games_.results(offered.variant()); results.games.size() == 1)
        offered.strength.level = results.suggestedLevel().value_or(offered.strength.level);
    NewGameDialog* dialog = openDialog(offered, false);
    if (!fen.isEmpty())
        dialog->setFen(fen);
}

void GameLauncher::askIn(Variant variant) {
    GameSetup offered = lastSetup();
    offered.start = Position::start(variant);
    openDialog(offered, false);
}

void GameLauncher::askAfter(const wish::Play& wish) {
    GameSetup offered = plainly(lastSetup());
    offered.setOpening(wish.opening, wish.name);
    const Side side = wish.side.value_or(wish.opening.position().toMove());
    offered.colour = side == Side::White ? ColourChoice::White : ColourChoice::Black;
    offered.twoGames = wish.twoGames;
    offered.sparring = wish.sparring;
    if ((wish.twoGames && offered.mode == PlayMode::Watch) || wish.sparring != Sparring::Book)
        offered.mode = PlayMode::AgainstComputer;
    openDialog(offered, true);
}

NewGameDialog* GameLauncher::openDialog(const GameSetup& offered, bool fromElsewhere) {
    const auto forfeits = [&game = controller_.game()] {
        return game.isSerious() && game.setup.mode == PlayMode::AgainstComputer && game.hasPersonMoved();
    };
    // The game may need an opponent's games from its first move on.
    if (!OpponentChoice::from(context_.settings).filter.name.isEmpty())
        context_.library.readDue();
    auto* dialog = new NewGameDialog(offered, context_, games_, &dialogParent_);

    if (forfeits())
        dialog->warn(tr("This resigns the serious game in progress."));
    connect(dialog, &QDialog::accepted, this, [this, dialog, fromElsewhere, forfeits] {
        if (forfeits())
            controller_.resign();
        if (fromElsewhere)
            emit startingFromElsewhere();
        remember(dialog->setup());
        start(dialog->setup());
    });
    dialog->open();
    return dialog;
}

void GameLauncher::start(GameSetup setup) {
    if (!setup.ballot) {
        controller_.start(setup);
        return;
    }
    dealing_.replace([setup = std::move(setup), seed = QRandomGenerator::global()->generate64()](
                         const Task& /*task*/) { return withBallotDrawn(setup, seed); },
                     [this](const GameSetup& dealt) { controller_.start(dealt); });
}

} // namespace shashki
