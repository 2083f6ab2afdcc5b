#pragma once

// The text of a game's moves, sorted out as far as that can be done without a board.

#include "printed/pdn_lexer.h"

#include <span>
#include <vector>

namespace shashki {

struct MoveItem {
    enum class Role : std::uint8_t {
        /// What its kind says. A Word is then a mistyped move.
        AsWritten,
        Prose,
        /// A move that the prose talks about.
        Mentioned,
        /// A move within a sentence, which nothing shows to be played or only talked about.
        Doubtful,
        Punctuation,
    };

    std::string_view text;
    /// The length of the spaces and punctuation after it.
    std::uint32_t gap = 0;
    /// A move number or a glyph; for an opening bracket, how many items on it is closed, or 0 if never.
    int number = 0;
    TokenKind kind = TokenKind::End;
    Role role = Role::AsWritten;
    bool forBlack = false;

    bool isProse() const { return role == Role::Prose || role == Role::Mentioned; }
    std::string_view after() const { return {text.data() + text.size(), gap}; }
};

struct MoveItems {
    /// The last is an End, or the Result that ends the game.
    std::vector<MoveItem> items;
    /// What follows that result.
    std::string_view remarks;
};

/// The first `introduction` bytes are known to be prose.
MoveItems readMoveItems(std::string_view text, std::size_t introduction);

/// Puts moves that are printed in columns into the order of their numbers.
void orderColumns(std::vector<MoveItem>& items);

/// The items as they were written, on one line.
std::string textOf(std::span<const MoveItem> items);

} // namespace shashki
