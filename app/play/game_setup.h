#pragma once

// What is agreed before a game begins.

#include "clock.h"
#include "computer_player.h"

#include <QJsonObject>

namespace shashki {

enum class PlayMode : std::uint8_t { AgainstComputer, TwoPeople, Watch };
enum class ColourChoice : std::uint8_t { White, Black, Random };

/// How hard the computer tries. The values that `kind` does not use are kept for the next game.
struct Strength {
    enum class Kind : std::uint8_t { Level, MoveTime, Depth };

    static constexpr Milliseconds shortestMoveTime{100};
    static constexpr Milliseconds longestMoveTime{600'000};
    static constexpr int greatestDepth = 60;

    Kind kind = Kind::Level;
    Level level = levelFromNumber(3);
    Milliseconds moveTime{1000};
    int depth = 8;

    bool operator==(const Strength&) const = default;
};

struct GameSetup {
    static constexpr std::chrono::seconds longestBase = std::chrono::hours(10);
    static constexpr std::chrono::seconds longestIncrement = std::chrono::minutes(10);

    PlayMode mode = PlayMode::AgainstComputer;
    /// The person's, against the computer.
    ColourChoice colour = ColourChoice::White;
    Strength strength;
    std::optional<BySide<TimeControl>> clocks;
    DrawRules drawRules = DrawRules::Standard;
    Position start = Position::start();

    bool operator==(const GameSetup&) const = default;
};

QJsonObject toJson(const GameSetup& setup);

/// Nothing if a field is missing, of the wrong type or out of range.
std::optional<GameSetup> gameSetupFromJson(const QJsonValue& json);

} // namespace shashki
