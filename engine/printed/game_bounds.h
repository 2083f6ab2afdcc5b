#pragma once

// Where one game of a text ends and the next begins, found without playing any move, so that a bad
// game cannot take its neighbours with it.

#include "printed/pdn_lexer.h"

namespace shashki {

struct GameBounds {
    std::size_t length = 0;
    /// The game has no result to end it, and a `*` after it would do that.
    bool lacksTerminator = false;
};

/// The first game of `text`, with its heading and any remarks under its result. `wholeText` says
/// that nothing follows `text`.
GameBounds findFirstGame(std::string_view text, bool wholeText);

/// Follows the tokens of a game's moves, to tell which result ends them.
class MoveTextScan {
public:
    /// `gap` is the text before the token, and `rest` the text after it.
    bool isTerminator(const PdnToken& token, std::string_view gap, std::string_view rest) const;
    void pass(const PdnToken& token);

    /// Whether the next numbered move in `rest` can be one of this game.
    bool goesOnIn(std::string_view rest) const;
    bool onMainLine() const { return depth_ == 0; }
    int highestNumber() const { return highestNumber_; }

private:
    int depth_ = 0;
    int highestNumber_ = 0;
    /// The number that has just been passed, which counts only if a move follows it.
    int number_ = 0;
    /// A number has been left out, as happens in columns.
    bool hasJumped_ = false;
    bool afterWord_ = false;
};

} // namespace shashki
