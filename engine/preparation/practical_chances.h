#pragma once

// How hard sound moves are to answer, and the traps among them. docs/preparing.md has the method.

#include "search/engine.h"

namespace shashki {

/// For scoring all the moves of one position.
inline constexpr std::uint64_t usualReplyNodes = 100'000;

/// The answers to a move.
struct Replies {
    int legal = 0;
    /// Those that do not lose, as far as the search and its tables see.
    int holding = 0;
};

/// Of the side to move at the end of `line`.
Replies countReplies(Engine& engine, const Line& line, std::uint64_t nodes = usualReplyNodes,
                     const std::stop_token& stop = {});

/// A sound move, and the path that it leaves the other side.
struct PracticalMove {
    ScoredLine line;
    Replies replies;
    /// Of the other side's next four choices in the best play, those in which a single move holds.
    int onlyMoves = 0;
};

/// Calls `onMove` for each sound move at the end of `line`, the best first.
void weighSoundMoves(Engine& engine, const Line& line, const std::stop_token& stop,
                     const std::function<void(const PracticalMove&)>& onMove);

struct Trap {
    /// The line that was searched, sound and natural moves, the losing one, and its punishment.
    Line line;
    /// Of the losing move, from 1.
    int slipPly;
    /// What holds in its place.
    Move defence;
    /// After the losing move, for the side that set the trap.
    Score score;
    /// That a club-level search would go this way, from 0 to 1.
    double likelihood;
};

struct TrapSearch {
    std::uint64_t nodes = 16'000'000;
    /// For a slow machine.
    std::optional<Milliseconds> time = std::chrono::seconds(8);
};

/// For the side to move at the end of `line`, the likeliest first. `onFound` gets them as they grow in
/// number.
std::vector<Trap> findTraps(Engine& engine, const Line& line, const TrapSearch& effort = {},
                            const std::stop_token& stop = {},
                            const std::function<void(const std::vector<Trap>&)>& onFound = {});

} // namespace shashki
