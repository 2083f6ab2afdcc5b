#pragma once

// The text that stands before a game's tags or moves: titles, remarks, and perhaps its position.

#include "printed/position_terms.h"

#include <string_view>

namespace shashki {

struct Heading {
    enum class Place : std::uint8_t { AboveGame, BelowTags, BelowResult };

    /// All of the text if no game begins in it.
    std::size_t length = 0;
    /// How much of it remarks on the game above: up to a blank line, or else to a line break.
    std::size_t remarks = 0;
    /// From the first line of a FEN or a printed position to the last words after it; empty if there is none.
    std::string_view position;
    /// The position has no moves: the next one follows.
    bool endsGame = false;
};

Heading findHeading(std::string_view text, Heading::Place place);

/// Whether the first line of `text`, which stands among moves, begins a position.
bool beginsPosition(std::string_view text);

/// Where the title of the next game begins in `text`, the words between it and the game above.
std::size_t titleStart(std::string_view text);

bool hasBlankLine(std::string_view spaces);

} // namespace shashki
