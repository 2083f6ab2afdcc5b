#include "game_setup.h"

#include "fen.h"
#include "stored_names.h"

#include <QJsonArray>

namespace shashki {
namespace {

constexpr StoredNames<PlayMode, 3> modeNames{{"computer", "two-people", "watch"}};
constexpr StoredNames<ColourChoice, 3> colourNames{{"white", "black", "random"}};
constexpr StoredNames<Strength::Kind, 3> strengthNames{{"level", "move-time", "depth"}};
constexpr StoredNames<DrawRules, 3> drawRuleNames{{"standard", "counted", "repetition-only"}};

std::optional<int> numberWithin(const QJsonValue& json, qint64 least, qint64 most) {
    const int number = json.toInt(-1);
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

} // namespace

QJsonObject toJson(const GameSetup& setup) {
    const QJsonObject strength{{"by", strengthNames.toJson(setup.strength.kind)},
                               {"level", numberOf(setup.strength.level)},
                               {"milliseconds", qint64{setup.strength.moveTime.count()}},
                               {"depth", setup.strength.depth}};
    QJsonObject json{{"mode", modeNames.toJson(setup.mode)},
                     {"colour", colourNames.toJson(setup.colour)},
                     {"strength", strength},
                     {"drawRules", drawRuleNames.toJson(setup.drawRules)},
                     {"start", QString::fromStdString(toFen(setup.start))}};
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
    const auto start = parseFen(json["start"].toString().toStdString());
    if (!mode || !colour || !strength || !drawRules || !start)
        return std::nullopt;
    GameSetup setup{*mode, *colour, *strength, std::nullopt, *drawRules, *start};
    if (const QJsonValue clocks = json["clocks"]; !clocks.isUndefined()) {
        const auto white = timeControlFromJson(clocks[0]);
        const auto black = timeControlFromJson(clocks[1]);
        if (!white || !black)
            return std::nullopt;
        setup.clocks = {{*white, *black}};
    }
    return setup;
}

} // namespace shashki
