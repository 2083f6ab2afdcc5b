#include "play/played_game.h"

#include "rules/numbering.h"
#include "state/stored_names.h"
#include "wording/line_text.h"

#include <QJsonArray>

namespace shashki {
namespace {

constexpr StoredNames<Side, 2> sideNames{{"white", "black"}};
constexpr StoredNames<GameEnding::Cause, 4> causeNames{{"rules", "resignation", "agreement", "time"}};
constexpr StoredNames<EndReason, 8> endReasonNames{{"none", "no-moves", "repetition", "three-kings",
                                                    "king-moves", "material", "long-diagonal", "lone-king"}};

QJsonArray readingToJson(const Clock::Reading& reading) {
    return {qint64{reading[Side::White].count()}, qint64{reading[Side::Black].count()}};
}

std::optional<Clock::Reading> readingFromJson(const QJsonValue& json) {
    const Clock::Duration white(json[0].toInt(-1));
    const Clock::Duration black(json[1].toInt(-1));
    if (std::min(white, black) < Clock::Duration::zero())
        return std::nullopt;
    return Clock::Reading{{white, black}};
}

QString resultToJson(GameResult result) {
    return QString::fromLatin1(resultText(result));
}

std::optional<GameResult> resultFromJson(const QJsonValue& json) {
    const auto result = parseResult(json.toString().toStdString());
    return result == GameResult::Unfinished ? std::nullopt : result;
}

std::optional<Profile> playerFromJson(const QJsonValue& json) {
    if (!json["id"].isString() || !json["name"].isString())
        return std::nullopt;
    return Profile{json["id"].toString(), json["name"].toString()};
}

std::optional<GameEnding> endingFromJson(const QJsonValue& json) {
    const auto result = resultFromJson(json["result"]);
    const auto cause = causeNames.fromJson(json["cause"]);
    const auto reason = endReasonNames.fromJson(json["reason"]);
    if (!result || !cause || !reason)
        return std::nullopt;
    return GameEnding{*result, *cause, *reason};
}

bool readPlayedMoves(const QJsonArray& moves, int played, PlayedGame& game) {
    for (const auto& entry : moves) {
        const QJsonValue json = entry;
        const auto move = moveFromJson(game.line.position(), json["move"]);
        const auto clocks = readingFromJson(json["clocks"]);
        if (!move || !clocks)
            return false;
        game.moves.push_back({*move, *clocks});
        game.line.push(*move);
    }
    if (played < 0 || played > game.pliesPlayed())
        return false;
    game.line = game.line.truncated(game.line.plies() - game.pliesPlayed() + played);
    return true;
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
    PlayedGame game{.setup = setup, .personSide = personSide, .line = setup.opening()};
    if (setup.odds != 0) {
        const Side giver = setup.odds > 0 ? opponent(personSide) : personSide;
        game.line = Line(withoutMen(setup.start, giver, std::abs(setup.odds)));
    }
    game.clocks = game.clocksAtLastMove();
    return game;
}

PlayedGame PlayedGame::secondGame() const {
    PlayedGame game = begin(setup, opponent(personSide));
    game.player = player;
    game.firstResult = ending->result;
    game.clocks = game.clocksAtLastMove();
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
    const Side first = line.positionAt(line.plies() - pliesPlayed()).toMove();
    return setup.mode != PlayMode::Watch && std::ssize(moves) > (isComputer(first) ? 1 : 0);
}

BySide<TimeControl> PlayedGame::timeControls() const {
    BySide<TimeControl> controls = setup.clocks.value_or(BySide<TimeControl>());
    if (firstResult)
        std::swap(controls[Side::White], controls[Side::Black]);
    return controls;
}

Clock::Reading PlayedGame::clocksAtLastMove() const {
    return pliesPlayed() > 0 ? moves[pliesPlayed() - 1].clocks : Clock(timeControls()).reading({});
}

MoveTimes PlayedGame::timesOf(int ply) const {
    const auto index = ply - 1 - std::ssize(setup.givenMoves);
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

QJsonObject toJson(const PlayedGame& game) {
    QJsonArray moves;
    Position position = game.line.positionAt(game.line.plies() - game.pliesPlayed());
    for (const auto& [move, clocks] : game.moves) {
        moves << QJsonObject{{"move", moveToJson(position, move)}, {"clocks", readingToJson(clocks)}};
        position = position.after(move);
    }
    QJsonObject json{{"setup", toJson(game.setup)},
                     {"person", sideNames.toJson(game.personSide)},
                     {"moves", moves},
                     {"played", game.pliesPlayed()},
                     {"helped", game.helped},
                     {"hasEnded", game.hasEnded},
                     {"clocks", readingToJson(game.clocks)}};
    if (game.player)
        json["player"] = QJsonObject{{"id", game.player->id}, {"name", game.player->name}};
    if (game.endedOn.isValid())
        json["endedOn"] = game.endedOn.toString(Qt::ISODate);
    if (game.firstResult)
        json["firstResult"] = resultToJson(*game.firstResult);
    if (game.ending) {
        json["ending"] = QJsonObject{{"result", resultToJson(game.ending->result)},
                                     {"cause", causeNames.toJson(game.ending->cause)},
                                     {"reason", endReasonNames.toJson(game.ending->reason)}};
    }
    return json;
}

std::optional<PlayedGame> playedGameFromJson(const QJsonObject& json) {
    const auto setup = gameSetupFromJson(json["setup"]);
    const auto person = sideNames.fromJson(json["person"]);
    const auto clocks = readingFromJson(json["clocks"]);
    const auto helped = flagFromJson(json["helped"]);
    const auto hasEnded = flagFromJson(json["hasEnded"]);
    if (!setup || !person || !clocks || !helped || !hasEnded || !json["moves"].isArray())
        return std::nullopt;
    PlayedGame game = PlayedGame::begin(*setup, *person);
    game.clocks = *clocks;
    game.ending = endingFromJson(json["ending"]);
    game.player = playerFromJson(json["player"]);
    game.helped = *helped;
    game.hasEnded = *hasEnded;
    game.firstResult = resultFromJson(json["firstResult"]);
    game.endedOn = QDate::fromString(json["endedOn"].toString(), Qt::ISODate);
    if (game.ending.has_value() != json.contains("ending") ||
        game.player.has_value() != json.contains("player") ||
        game.endedOn.isValid() != json.contains("endedOn") ||
        game.firstResult.has_value() != json.contains("firstResult") ||
        !readPlayedMoves(json["moves"].toArray(), json["played"].toInt(-1), game))
        return std::nullopt;
    return game;
}

} // namespace shashki
