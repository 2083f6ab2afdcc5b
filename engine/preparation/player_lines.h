#pragma once

#include "platform/random.h"
#include "preparation/repertoire.h"
#include "search/engine.h"

namespace shashki {

/// A line of a player's games, and how those that came to its end ended.
struct PlayedLine {
    Line line;
    GameTally tally;
};

/// Where a player's games part from a repertoire against him.
struct Meeting : PlayedLine {
    enum class Kind : std::uint8_t {
        /// The last move is his, and the repertoire has no answer.
        Unanswered,
        /// The last move is the repertoire's, and he has never met it. The tally is that of the move before.
        NewToHim,
        /// The prepared line ends here.
        Followed,
    };

    Kind kind;
};

/// A move of his that the review blames. The line ends with it.
struct RepeatedError : PlayedLine {
    Move better;
};

/// The first moves of one player's games with one colour, by position.
class PlayerLines {
public:
    static constexpr int plies = 30;
    /// More are hardly one player's, and would take a second to go through.
    static constexpr int mostGames = 20'000;

    PlayerLines(const GameList& games, Side colour);

    /// Where the games begin, the commonest first.
    std::vector<PlayedLine> starts() const;
    /// The commonest first.
    std::span<const PlayedMove> moves(const Position& position) const;

    /// Positions after a move of his in which he has scored less than half and less than usual, the surest
    /// first. None lies on the way to another.
    std::vector<PlayedLine> weakLines(int most) const;
    /// The commonest first.
    std::vector<Meeting> meetings(const Repertoire& repertoire) const;
    /// Among the commonest of the moves that he has made more than once. It takes some seconds.
    std::vector<RepeatedError> repeatedErrors(Engine& engine, const std::stop_token& stop = {}) const;

private:
    struct Visit {
        GameTally tally;
        std::vector<PlayedMove> moves;
        /// In the first game that came here; nothing at its start.
        std::optional<Position> before;
        Move lastMove{};
        int ply = 0;
    };

    void add(PackedLine line, GameResult result);
    Line lineTo(Position position) const;

    Side colour_;
    GameTally tally_;
    PositionMap<Visit> visits_;
    /// Those of `visits_` in the order of their first visit, so that ties always fall alike.
    std::vector<Position> order_;
};

/// One of the moves that `games` have in the opening's `line`, each as often as it was played.
std::optional<Move> moveAsPlayed(const GameList& games, const Line& line, Random& random);
/// One of the moves for which `repertoire` has an answer, or else of those that it has at all.
std::optional<Move> moveToTest(const Repertoire& repertoire, const Position& position, Random& random);

} // namespace shashki
