#pragma once

// Positions, moves and limits as the Hub protocol spells them.

#include "hub/hub_message.h"
#include "platform/expected.h"
#include "rules/line.h"
#include "search/search_types.h"

namespace shashki {

/// How the squares of moves are numbered. Positions are always in the standard order.
enum class MoveNumbers : std::uint8_t {
    /// b8 is 1 and g1 is 32.
    Standard,
    /// a1 is 1 and h8 is 32, as pydraughts has it.
    FromA1,
};

/// What is wrong with a message, in the words that go into the `error` answer.
struct HubError {
    std::string message;
};

std::string toHubPosition(const Position& position);
Expected<Position, HubError> parseHubPosition(std::string_view text);

std::string toHubMove(Move move, MoveNumbers numbers = MoveNumbers::Standard);
std::string toHubMoves(std::span<const Move> moves, MoveNumbers numbers = MoveNumbers::Standard);

/// Reads a legal move. The captured squares may come in any order, or be left out if only one
/// capture has those ends.
std::optional<Move> parseHubMove(const Position& position, std::string_view text,
                                 MoveNumbers numbers = MoveNumbers::Standard);

/// In men, on the scale of Scan, where a win in N plies is 100.00 less N hundredths.
std::string toHubScore(Score score);
std::optional<Score> parseHubScore(std::string_view text);

HubMessage posMessage(const Line& line);
Expected<Line, HubError> readPosMessage(const HubMessage& message,
                                        MoveNumbers numbers = MoveNumbers::Standard,
                                        Variant variant = Variant::Russian);

/// Hub adds the increment before a move and TimeBudget after it; these two convert.
HubMessage levelMessage(const SearchLimits& limits);
/// `limits` with what the message names put in.
Expected<SearchLimits, HubError> readLevelMessage(const HubMessage& message, SearchLimits limits = {});

HubMessage infoMessage(const SearchInfo& info, MoveNumbers numbers);

} // namespace shashki
