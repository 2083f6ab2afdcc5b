#pragma once

#include "bases/packed_line.h"
#include "pdn/game_date.h"
#include "pdn/tag_values.h"
#include "printed/pdn_reader.h"

#include <functional>

namespace shashki {

/// The name of the opening that a position belongs to, or an empty string. Must be thread-safe.
using OpeningNames = std::function<QString(const Position&)>;

/// The name of the last named position among the first moves, whatever their order. Failing that,
/// systemName().
QString openingOf(const Line& line, const OpeningNames& names);

/// A game as a collection holds it: its text, and what a list needs in order to show and find it.
struct CollectedGame {
    CollectedGame(PdnEntry entry, const OpeningNames& names);

    /// Reads the whole game from its text. Only this error has the part of a bad game that can be read.
    Expected<GameRecord, PdnError> record() const;

    std::string text;
    std::vector<PdnWarning> warnings;
    /// Why it could not be read; null if it could.
    std::unique_ptr<const PdnError> error;
    /// These are empty where the file does not know.
    BySide<QString> players;
    QString event;
    QString opening;
    GameDate date;
    GameResult result = GameResult::Unfinished;
    PackedLine mainLine;
};

/// Whether two entries are one game, whatever their notes: the same players and moves, and dates that do not
/// contradict each other.
bool areDoubles(const CollectedGame& one, const CollectedGame& other);

/// Games never change, so lists of them can be handed between threads, and a pointer names a game.
using SharedGame = std::shared_ptr<const CollectedGame>;

} // namespace shashki
