#pragma once

// What one side can force within a few moves, shown by trying every defence. Only the rules are used.

#include "rules/line.h"

namespace shashki {

/// What an attacker plays for. It counts once no capture is pending and two more moves cannot undo it. A win
/// of the game always counts, and in giveaway nothing else does.
struct Stake {
    Side attacker;
    /// Gains are counted from here.
    Position base;
    /// The least gain in the number of pieces, besides one in material. Nothing asks only for material.
    std::optional<int> pieces;
    /// Instead: a new king, for two men at most, while the defender gets none.
    bool isKing = false;

    /// A king counts three.
    int materialGain(const Position& position) const;
    int pieceGain(const Position& position) const;
    bool isWonIn(const Position& position) const;
};

struct ForcingLimits {
    int plies;
    /// How often the defender may have a move that is no capture.
    int freeMoves;
    std::uint64_t nodes = 20'000;
};

/// The attacker's quickest way to `stake` against the longest defence, so that no defence lasts longer than
/// the line. Either side may be to move. Nothing if none was found within the limits.
std::optional<Line> forcedLine(const Position& start, const Stake& stake, const ForcingLimits& limits);

/// The same where each move of the defender is a capture: a shot, or a piece left to be taken.
std::optional<Line> shotLine(const Position& start, const Stake& stake);

/// The moves of the defender, who is to move, that allow no shotLine().
std::vector<Move> safeMoves(const Position& position, const Stake& stake);

} // namespace shashki
