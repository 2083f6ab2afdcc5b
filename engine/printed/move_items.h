#pragma once

// The text of a game's moves, sorted out as far as that can be done without a board.

#include "printed/pdn_lexer.h"

#include <span>
#include <vector>

namespace shashki {

/// How clearly an item is set off from the one before it.
enum class Pause : std::uint8_t { None, Line, Sentence };

struct MoveItem {
    std::string_view text;
    /// The length of the spaces and punctuation after it.
    std::uint32_t gap = 0;
    /// A move number or a glyph; for an opening bracket, how many items on it is closed, or 0 if never.
    int number = 0;
    /// Whatever is only part of a sentence is a Word, be it a number, a sign or a bracket.
    TokenKind kind = TokenKind::End;
    Pause pause = Pause::Sentence;
    bool forBlack = false;

    bool isWord() const { return kind == TokenKind::Word; }
    std::string_view after() const { return {text.data() + text.size(), gap}; }
    /// How many items on the next one of its level is.
    std::size_t length() const { return kind == TokenKind::BeginVariation ? number + 1 : 1; }
};

struct MoveItems {
    /// In the order of their numbers, if they are printed in columns. The last is an End, or the Result that
    /// ends the game.
    std::vector<MoveItem> items;
    /// What follows that result.
    std::string_view remarks;
    /// The first bracket that is nested past the limit, or else the end of the text.
    const char* tooDeep = nullptr;
};

/// `hasStart` says that tags or a position stood before `text`.
MoveItems readMoveItems(std::string_view text, bool hasStart);

/// The items as they were written, on one line.
std::string textOf(std::span<const MoveItem> items);
/// The stretch of the game's text that they lie in.
std::string_view extentOf(std::span<const MoveItem> items);

} // namespace shashki
