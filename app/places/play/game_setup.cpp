#include "play/game_setup.h"

#include "state/stored_names.h"
#include "wording/line_text.h"

#include <QJsonArray>

namespace shashki {
namespace {

constexpr StoredNames<PlayMode, 3> modeNames{{"computer", "two-people", "watch"}};
constexpr StoredNames<ColourChoice, 3> colourNames{{"white", "black", "random"}};
constexpr StoredNames<Strength::Kind, 3> strengthNames{{"level", "move-time", "depth"}};
constexpr StoredNames<DrawRules, 3> drawRuleNames{{"standard", "counted", "repetition-only"}};
constexpr StoredNames<Help, 3> helpNames{{"hints", "coach", "none"}};

std::optional<int> numberWithin(const QJsonValue& json, qint64 least, qint64 most) {
    const int number = json.toInt(std::numeric_limits<int>::min());
    return number >= least && number <= most ? std::optional(number) : std::nullopt;
}

std::optional<TimeControl> timeControlFromJson(const QJsonValue& json) {
    const auto base = numberWithin(json["seconds"], 1, GameSetup::longestBase.count());
    const auto increment = numberWithin(json["increment"], 0, GameSetup::longestIncrement.count());
    if (!base || !increment)
        return std::nullopt;
    return TimeControl{std::chrono::seconds(*base), std::chrono::seconds(*increment)};
}

std::optional<Strength> strengthFromJson(const QJsonValue& json) {
    const auto kind = strengthNames.fromJson(json["by"]);
    const auto level = numberWithin(json["level"], numberOf(Level::Weakest), numberOf(Level::Strongest));
    const auto time = numberWithin(json["milliseconds"], Strength::shortestMoveTime.count(),
                                   Strength::longestMoveTime.count());
    const auto depth = numberWithin(json["depth"], 1, Strength::greatestDepth);
    if (!kind || !level || !time || !depth)
        return std::nullopt;
    return Strength{*kind, levelFromNumber(*level), Milliseconds(*time), *depth};
}

bool readGivenMoves(const QJsonValue& json, GameSetup& setup) {
    if (json.isUndefined())
        return true;
    const auto line = lineFromJson(setup.start, json["moves"].toArray());
    if (!line || !json["moves"].isArray() || !json["name"].isString())
        return false;
    setup.setOpening(*line, json["name"].toString());
    return true;
}

/// The fields that the first version did not have.
bool readOptionalTerms(const QJsonValue& json, GameSetup& setup) {
    const auto help = json["help"].isUndefined() ? Help::Hints : helpNames.fromJson(json["help"]);
    const auto odds = json["odds"].isUndefined()
                          ? 0
                          : numberWithin(json["odds"], -GameSetup::greatestOdds, GameSetup::greatestOdds);
    const auto ballot = flagFromJson(json["ballot"]);
    const auto twoGames = flagFromJson(json["twoGames"]);
    if (!help || !odds || !ballot || !twoGames || !readGivenMoves(json["given"], setup))
        return false;
    setup.help = *help;
    setup.odds = *odds;
    setup.ballot = *ballot;
    setup.ballotTable = tableNamed(json["ballotTable"].toString());
    setup.twoGames = *twoGames;
    setup.people = {{json["people"][0].toString(), json["people"][1].toString()}};
    // The given moves need not be legal with men taken off.
    return setup.odds == 0 || setup.givenMoves.empty();
}

} // namespace

void GameSetup::setOpening(const Line& line, const QString& name) {
    start = line.start();
    givenMoves.assign(line.moves().begin(), line.moves().end());
    givenName = name;
}

std::optional<bool> flagFromJson(const QJsonValue& json) {
    return json.isUndefined() || json.isBool() ? std::optional(json.toBool()) : std::nullopt;
}

QJsonObject toJson(const GameSetup& setup) {
    const QJsonObject strength{{"by", strengthNames.toJson(setup.strength.kind)},
                               {"level", numberOf(setup.strength.level)},
                               {"milliseconds", qint64{setup.strength.moveTime.count()}},
                               {"depth", setup.strength.depth}};
    QJsonObject json{{"mode", modeNames.toJson(setup.mode)},
                     {"colour", colourNames.toJson(setup.colour)},
                     {"strength", strength},
                     {"drawRules", drawRuleNames.toJson(setup.drawRules)},
                     {"help", helpNames.toJson(setup.help)},
                     {"start", fenString(setup.start)},
                     {"variant", variantWord(setup.variant())},
                     {"given", QJsonObject{{"moves", movesToJson(setup.start, setup.givenMoves)},
                                           {"name", setup.givenName}}},
                     {"ballot", setup.ballot},
                     {"odds", setup.odds},
                     {"twoGames", setup.twoGames}};
    if (setup.people != BySide<QString>())
        json["people"] = QJsonArray{setup.people[Side::White], setup.people[Side::Black]};
    if (setup.ballotTable)
        json["ballotTable"] = tableName(*setup.ballotTable);
    if (setup.clocks) {
        QJsonArray clocks;
        for (const TimeControl& control : setup.clocks->values)
            clocks << QJsonObject{{"seconds", qint64{control.base.count()}},
                                  {"increment", qint64{control.increment.count()}}};
        json["clocks"] = clocks;
    }
    return json;
}

std::optional<GameSetup> gameSetupFromJson(const QJsonValue& json) {
    const auto mode = modeNames.fromJson(json["mode"]);
    const auto colour = colourNames.fromJson(json["colour"]);
    const auto strength = strengthFromJson(json["strength"]);
    const auto drawRules = drawRuleNames.fromJson(json["drawRules"]);
    const auto start = positionFromJson(json["start"], json["variant"]);
    if (!mode || !colour || !strength || !drawRules || !start)
        return std::nullopt;
    GameSetup setup{
        .mode = *mode, .colour = *colour, .strength = *strength, .drawRules = *drawRules, .start = *start};
    if (const QJsonValue clocks = json["clocks"]; !clocks.isUndefined()) {
        const auto white = timeControlFromJson(clocks[0]);
        const auto black = timeControlFromJson(clocks[1]);
        if (!white || !black)
            return std::nullopt;
        setup.clocks = {{*white, *black}};
    }
    return readOptionalTerms(json, setup) ? std::optional(setup) : std::nullopt;
}

} // namespace shashki
