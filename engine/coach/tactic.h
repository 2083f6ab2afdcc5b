#pragma once

// What a line of play wins for the side that begins it. Everything here is read off the moves, so nothing is
// called forced.

#include "coach/cause.h"
#include "search/search_types.h"

namespace shashki {

inline constexpr int longestBetterLine = 24;

/// Where the pieces that stand on `squares` after `ply` moves stood at the start.
SquareSet originsOf(const Line& line, int ply, SquareSet squares);
/// Where those on `squares` stand after `moves`, unless they are taken.
SquareSet followedThrough(std::span<const Move> moves, SquareSet squares);
/// The pieces of the side that moves second which stand still until they are taken.
SquareSet victimsOf(const Line& line);

/// How much material `side` has won in `line` after so many plies. A king counts three.
int gainAt(const Line& line, int ply, Side side);

/// The first ply from `ply` on at which no capture is pending, if the line comes to one.
std::optional<int> firstRest(const Line& line, int ply);

/// `moves` and then any captures that are still pending, each side taking its best. In giveaway, where
/// counting cannot tell which that is, they end at the first choice.
Line playedToRest(const Position& start, std::span<const Move> moves);

/// After how many plies a better line has shown its point: no capture is pending or threatened, a sacrifice
/// has paid, and a winning score has become a gain. Nothing if it ends before that.
std::optional<int> pointOf(const ScoredLine& better, const Position& start);

/// After how many plies a man of `side` has first been crowned.
std::optional<int> crowningPly(const Line& line, Side side);

/// Where the moves of `played` lead after `otherMove`, if they are possible there. If both start from one
/// position, the other move stands in the place of the first.
std::optional<Position> replayedAfter(const Line& otherMove, const Line& played);

/// The plies of `line` at which the defender has a move that is no capture.
std::vector<int> freePlies(const Line& line);

/// The tactic that all of `line` is, if it is one. It has to end with its gain.
std::optional<Cause> tacticOf(const Line& line);

/// The tactic that `moves` begin with.
std::optional<Cause> tacticIn(const Position& start, std::span<const Move> moves);

} // namespace shashki
