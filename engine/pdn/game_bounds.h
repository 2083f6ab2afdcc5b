#pragma once

// Where one game of a PDN text ends and the next begins, found without playing any move, so that a
// bad game cannot take its neighbours with it.

#include <string_view>

namespace shashki {

/// The length of the titles and comments above the first game of `text`; all of it if no game begins.
std::size_t headingLength(std::string_view text);

struct GameBounds {
    std::size_t length = 0;
    /// The game has no result to end it, and a `*` after it would do that.
    bool lacksTerminator = false;
};

/// The first game of `text`, with its heading and any remarks under its result. `wholeText` says
/// that nothing follows `text`.
GameBounds findFirstGame(std::string_view text, bool wholeText);

/// Whether `word` is spelled like a move, legal or not.
bool looksLikeMove(std::string_view word);

} // namespace shashki
