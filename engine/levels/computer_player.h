#pragma once

// The computer as an opponent: a move at a chosen level, and an answer to a draw offer.

#include "book/book_set.h"
#include "search/engine.h"

namespace shashki {

/// From a beginner's strength to everything that the engine has.
enum class Level : std::uint8_t { Weakest = 1, Strongest = 10 };

constexpr int numberOf(Level level) {
    return static_cast<int>(level);
}

/// Clamps to the levels that exist.
constexpr Level levelFromNumber(int number) {
    return static_cast<Level>(std::clamp(number, numberOf(Level::Weakest), numberOf(Level::Strongest)));
}

/// Translated: "Club player".
QString levelName(Level level);
/// How it plays, in a translated sentence.
QString levelManner(Level level, Variant variant = Variant::Russian);

/// The time for a move at the strongest level when no clock or other limit is given.
inline constexpr Milliseconds defaultMoveTime{2000};

struct ComputerPlayer {
    Level level = Level::Strongest;
    /// With none, it searches from the first move.
    BookSet books;
    BookStyle bookStyle = BookStyle::Varied;
    /// The user's own book goes before the shipped one.
    bool ownBookFirst = false;
};

/// Answers from the books at once, as far as the level knows them. Otherwise it searches until the
/// level's own limit or one of `limits`, whichever comes first. The move to play is the first line's.
SearchInfo chooseMove(Engine& engine, const Line& line, const ComputerPlayer& player, SearchLimits limits,
                      Random& random, const std::stop_token& stop = {},
                      const ProgressCallback& onProgress = {});

struct LikelyMove {
    Move move;
    double share;
};

/// How often a level below the strongest plays each move, its book aside. `engine` first forgets all.
std::vector<LikelyMove> likelyMoves(Engine& engine, const Line& line, Level level);

/// Whether the computer, with `ownScore` from its own side, agrees to a draw at the end of `line`.
bool acceptsDraw(const Line& line, Score ownScore);

} // namespace shashki
