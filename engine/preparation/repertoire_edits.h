#pragma once

// Changes to the games of a repertoire's file. A game that is left with no moves is to be deleted.

#include "preparation/repertoire.h"

namespace shashki {

/// The lines of one colour.
inline constexpr int maxRepertoireLines = 20'000;

int countLines(const GameTree& tree);

/// Makes a line that `line` goes on from longer, so that it keeps its name, or else adds `line` as a game.
void addLine(std::vector<GameRecord>& games, const GameRecord& line, Side side);
/// Adds those of `more` that have moves and are not there yet.
void addGames(std::vector<GameRecord>& games, std::span<const GameRecord> more);
/// Takes `move` and all after it out of every line in which it is played in `position`.
void removeMove(std::vector<GameRecord>& games, const Position& position, Move move);
/// A main line is named by its game's Event, and a variation by the words before its first move.
void nameLine(std::vector<GameRecord>& games, const Line& line, const QString& name);

} // namespace shashki
