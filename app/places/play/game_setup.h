#pragma once

// What is agreed before a game begins.

#include "book/official_ballots.h"
#include "codec/fields.h"
#include "game/clock.h"
#include "levels/computer_player.h"
#include "place/wish.h"
#include "preparation/player_search.h"

namespace shashki {

enum class PlayMode : std::uint8_t { AgainstComputer, TwoPeople, Watch };
enum class ColourChoice : std::uint8_t { White, Black, Random };

/// What a person may lean on.
enum class Help : std::uint8_t {
    /// Hints and take-backs.
    Hints,
    /// Those, and a warning after a losing move.
    Coach,
    /// A serious game.
    None,
};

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
    static constexpr int greatestOdds = 6;

    PlayMode mode = PlayMode::AgainstComputer;
    /// The person's, against the computer.
    ColourChoice colour = ColourChoice::White;
    /// The names of two people, by their colours in the first game. Plain text; may be empty.
    BySide<QString> people;
    Strength strength;
    std::optional<BySide<TimeControl>> clocks;
    DrawRules drawRules = DrawRules::Standard;
    Help help = Help::Hints;
    Position start = Position::start();
    /// They lead from `start` to where play begins, and cannot be taken back.
    std::vector<Move> givenMoves;
    /// Plain text that came with the start or the given moves; may be empty.
    QString givenName;
    /// `start` is drawn by lot for each new game or match.
    bool ballot = false;
    /// What it is drawn from; nothing makes a level one up.
    std::optional<OfficialTable> ballotTable;
    /// How many men the computer, or Black where no person faces it, starts without. Below zero it
    /// is the other player who gives them.
    int odds = 0;
    /// A second game follows from the same position, with the colours swapped.
    bool twoGames = false;

    Sparring sparring = Sparring::Book;
    /// For Sparring::Opponent.
    PlayerFilter sparringAs;

    Variant variant() const { return start.variant(); }
    bool hasUsualStart() const { return start.isStart() && givenMoves.empty(); }
    /// `start` and the given moves.
    Line opening() const { return Line(start, givenMoves); }
    void setOpening(const Line& line, const QString& name = {});

    bool operator==(const GameSetup&) const = default;
};

/// A level is stored as its number.
inline constexpr Form levelForm{[](Level level) { return numberOf(level); },
                                [](const QJsonValue& json) {
                                    const Level level = levelFromNumber(json.toInt());
                                    return numberOf(level) == json.toInt() ? std::optional(level)
                                                                           : std::nullopt;
                                }};

void listFields(Fields& fields, GameSetup& setup);

} // namespace shashki
