#include "play/played_game.h"

#include "codec/forms.h"
#include "rules/numbering.h"

namespace shashki {
namespace {

constexpr StoredNames<GameEnding::Cause, 4> causeNames{{"rules", "resignation", "agreement", "time"}};
constexpr StoredNames<EndReason, 8> endReasonNames{{"none", "no-moves", "repetition", "three-kings",
                                                    "king-moves", "material", "long-diagonal", "lone-king"}};

constexpr Form decisionForm{[](GameResult result) { return QString::fromLatin1(resultText(result)); },
                            [](const QJsonValue& json) {
                                const auto result = parseResult(json.toString().toStdString());
                                return result == GameResult::Unfinished ? std::nullopt : result;
                            }};

void listEnding(Fields& fields, GameEnding& ending) {
    fields.required("result", ending.result, decisionForm);
    fields.required("cause", ending.cause, causeNames);
    fields.required("reason", ending.reason, endReasonNames);
}

/// All the moves, and how many of them stand on the board.
void listPlayedMoves(Fields& fields, PlayedGame& game) {
    int played = game.pliesPlayed();
    Line line = game.line.truncated(game.givenPlies);
    fields.required("moves", game.moves, [&line](Fields& each, PlayedGame::TimedMove& timed) {
        each.required("move", timed.move, moveForm(line.position()));
        each.required("clocks", timed.clocks, Within{0});
        if (each.isSound())
            line.push(timed.move);
    });
    fields.required("played", played, Within{0, std::ssize(game.moves)});
    if (fields.hasRead())
        game.line = line.truncated(game.givenPlies + played);
}

/// The men that are missed least go first, and the middle of the back rank stays.
Position withoutMen(Position position, Side side, int count) {
    constexpr std::array<int, GameSetup::greatestOdds> whiteNumbers{29, 28, 25, 32, 26, 27};
    for (const int number : std::span(whiteNumbers).first(count)) {
        const Square square = *squareFromNumber(number);
        position = position.with(side == Side::White ? square : rotated(square), std::nullopt);
    }
    return position;
}

} // namespace

PlayedGame PlayedGame::begin(const GameSetup& setup, Side personSide) {
    PlayedGame game{{.line = setup.opening()}, setup, personSide};
    if (setup.odds != 0) {
        const Side giver = setup.odds > 0 ? opponent(personSide) : personSide;
        game.line = Line(withoutMen(setup.start, giver, std::abs(setup.odds)));
    }
    game.givenPlies = game.line.plies();
    game.clocks = Clock(game.timeControls()).firstReading();
    return game;
}

PlayedGame PlayedGame::secondGame() const {
    PlayedGame game = begin(setup, opponent(personSide));
    game.player = player;
    game.firstResult = ending->result;
    game.clocks = Clock(game.timeControls()).firstReading();
    return game;
}

bool PlayedGame::isComputer(Side side) const {
    return setup.mode == PlayMode::Watch || (setup.mode == PlayMode::AgainstComputer && side != personSide);
}

bool PlayedGame::isWonByPerson() const {
    const std::optional<Side> winner = ending ? winnerOf(ending->result) : std::nullopt;
    return winner && !isComputer(*winner);
}

bool PlayedGame::hasPersonMoved() const {
    const Side first = line.positionAt(givenPlies).toMove();
    return setup.mode != PlayMode::Watch && std::ssize(moves) > (isComputer(first) ? 1 : 0);
}

BySide<TimeControl> PlayedGame::timeControls() const {
    BySide<TimeControl> controls = setup.clocks.value_or(BySide<TimeControl>());
    if (firstResult)
        std::swap(controls[Side::White], controls[Side::Black]);
    return controls;
}

MoveTimes PlayedGame::timesOf(int ply) const {
    const auto index = ply - 1 - givenPlies;
    if (!setup.clocks || index < 0)
        return {};
    const Side mover = line.positionAt(ply - 1).toMove();
    const TimeControl control = timeControls()[mover];
    const Clock::Duration before = index == 0 ? control.base : moves[index - 1].clocks[mover];
    const Clock::Duration after = moves[index].clocks[mover];
    return {.left = std::chrono::floor<std::chrono::seconds>(after),
            .spent = std::chrono::round<std::chrono::seconds>(
                std::max(Clock::Duration(), before + control.increment - after))};
}

void listFields(Fields& fields, PlayedGame& game) {
    fields.required("setup", game.setup);
    fields.required("person", game.personSide);
    if (fields.hasRead())
        game = PlayedGame::begin(game.setup, game.personSide);
    listPlayedMoves(fields, game);
    fields.required("clocks", game.clocks, Within{0});
    fields.optional("player", game.player);
    fields.optional("helped", game.helped);
    fields.optional("ending", game.ending, listEnding);
    fields.optional("hasEnded", game.hasEnded);
    fields.optional("endedOn", game.endedOn);
    fields.optional("firstResult", game.firstResult, decisionForm);
}

} // namespace shashki
