#include "played_game.h"

#include "move_text.h"
#include "stored_names.h"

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

std::optional<GameEnding> endingFromJson(const QJsonValue& json) {
    const auto result = parseResult(json["result"].toString().toStdString());
    const auto cause = causeNames.fromJson(json["cause"]);
    const auto reason = endReasonNames.fromJson(json["reason"]);
    if (!result || *result == GameResult::Unfinished || !cause || !reason)
        return std::nullopt;
    return GameEnding{*result, *cause, *reason};
}

bool readPlayedMoves(const QJsonArray& moves, int played, PlayedGame& game) {
    for (const auto& entry : moves) {
        const QJsonValue json = entry;
        const auto move = parseMove(game.line.position(), json["move"].toString().toStdString());
        const auto clocks = readingFromJson(json["clocks"]);
        if (!move || !clocks)
            return false;
        game.moves.push_back({*move, *clocks});
        game.line.push(*move);
    }
    if (played < 0 || played > game.line.plies())
        return false;
    game.line = game.line.truncated(played);
    return true;
}

} // namespace

PlayedGame PlayedGame::begin(const GameSetup& setup, Side personSide) {
    PlayedGame game{.setup = setup, .personSide = personSide, .line = Line(setup.start)};
    game.clocks = game.clocksAtLastMove();
    return game;
}

bool PlayedGame::isComputer(Side side) const {
    return setup.mode == PlayMode::Watch || (setup.mode == PlayMode::AgainstComputer && side != personSide);
}

Clock::Reading PlayedGame::clocksAtLastMove() const {
    if (line.plies() > 0)
        return moves[line.plies() - 1].clocks;
    return Clock(setup.clocks.value_or(BySide<TimeControl>())).reading({});
}

QJsonObject toJson(const PlayedGame& game) {
    QJsonArray moves;
    Position position = game.setup.start;
    for (const auto& [move, clocks] : game.moves) {
        moves << QJsonObject{{"move", QString::fromStdString(moveText(position, move))},
                             {"clocks", readingToJson(clocks)}};
        position = position.after(move);
    }
    QJsonObject json{{"setup", toJson(game.setup)},
                     {"person", sideNames.toJson(game.personSide)},
                     {"moves", moves},
                     {"played", game.line.plies()},
                     {"clocks", readingToJson(game.clocks)}};
    if (game.ending) {
        json["ending"] =
            QJsonObject{{"result", QString::fromStdString(std::string(resultText(game.ending->result)))},
                        {"cause", causeNames.toJson(game.ending->cause)},
                        {"reason", endReasonNames.toJson(game.ending->reason)}};
    }
    return json;
}

std::optional<PlayedGame> playedGameFromJson(const QJsonObject& json) {
    const auto setup = gameSetupFromJson(json["setup"]);
    const auto person = sideNames.fromJson(json["person"]);
    const auto clocks = readingFromJson(json["clocks"]);
    if (!setup || !person || !clocks || !json["moves"].isArray())
        return std::nullopt;
    PlayedGame game = PlayedGame::begin(*setup, *person);
    game.clocks = *clocks;
    game.ending = endingFromJson(json["ending"]);
    if (game.ending.has_value() != json.contains("ending") ||
        !readPlayedMoves(json["moves"].toArray(), json["played"].toInt(-1), game))
        return std::nullopt;
    return game;
}

} // namespace shashki
