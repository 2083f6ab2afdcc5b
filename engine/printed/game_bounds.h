#pragma once

// Where one game of a text ends and the next begins, so that a bad game cannot take its neighbours with it.
// A game ends where the text gives it a second start: more tags, another position, or move 1 again.

#include "printed/pdn_lexer.h"

namespace shashki {

struct GameBounds {
    std::size_t length = 0;
    /// The game has no result to end it, and a `*` after it would do that.
    bool lacksTerminator = false;
    /// It is a position and no more, whose solution may stand further down.
    bool isProblem = false;
    /// What follows it is the answers to the problems above.
    bool answersFollow = false;
};

/// The first game of `text`, with its heading and any remarks under its result; or all of the answers that
/// `text` is known to begin with.
GameBounds findFirstGame(std::string_view text, bool isAnswers = false);

/// Follows the tokens of a game, to tell where its moves begin and which result ends them.
class GameProgress {
public:
    /// `gap` is the text before the token, and `rest` the text after it.
    void pass(const PdnToken& token, std::string_view gap, std::string_view rest);
    /// Whether the next numbered move in `rest` can be one of this game.
    bool goesOnIn(std::string_view rest) const;

    /// It has tags or a position.
    bool hasStart = false;
    /// It has a move that is more than a title's mention of one.
    bool hasMoves = false;
    bool hasEnded = false;
    int depth = 0;
    int highestNumber = 0;
    TokenKind previous = TokenKind::End;

private:
    void passMove(const PdnToken& move);
    bool isTerminator(const PdnToken& result, std::string_view gap, std::string_view rest) const;

    /// The number that has just been passed, which counts only if a move follows it.
    int number_ = 0;
    /// A number has been left out, as happens in columns.
    bool hasJumped_ = false;
    bool lineHasWords_ = false;
};

} // namespace shashki
