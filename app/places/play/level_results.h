#pragma once

// How one person has fared against the levels, and which to play next.

#include "play/played_game.h"

namespace shashki {

struct LevelGame {
    enum class Outcome : std::uint8_t { Won, Drawn, Lost };

    Level level;
    Outcome outcome;
    bool helped = false;

    bool operator==(const LevelGame&) const = default;
};

/// Nothing unless `game` has ended and was an even one against a level: from the usual position or a
/// random ballot, with equal clocks and no odds, and with a move by the person.
std::optional<LevelGame> levelGameOf(const PlayedGame& game);

struct LevelTally {
    int won = 0;
    int drawn = 0;
    int lost = 0;

    int games() const { return won + drawn + lost; }
    bool operator==(const LevelTally&) const = default;
};

struct LevelResults {
    /// The oldest first.
    std::vector<LevelGame> games;

    LevelTally tally(Level level, bool helped) const;
    /// Goes by the last three games at the level played last: one up after a win without help that
    /// leaves the person ahead in them, one down after a loss that leaves the person two behind.
    std::optional<Level> suggestedLevel() const;
    bool operator==(const LevelResults&) const = default;
};

void listFields(Fields& fields, LevelResults& results);

} // namespace shashki
