#pragma once

// How free text is kept inside PDN. The format cannot hold a brace in a comment or a line break in
// a tag, so such characters are written as in HTML: `&#125;`.

#include "game/game_result.h"
#include "game/notes.h"
#include "rules/numbering.h"

namespace shashki {

/// Begins a comment that belongs before the next move, in places where its position cannot say so.
inline constexpr std::string_view leadCommand = "[%lead]";

inline constexpr int maxTagNameBytes = 256;

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

bool isUtf8(std::string_view text);

/// A result in any of the spellings that people use.
std::optional<GameResult> readResult(std::string_view text);

/// Without ASCII spaces and control characters at either end.
std::string_view trimmed(std::string_view text);

/// For between the quotes of a tag.
std::string escapeTagValue(std::string_view text);
std::string unescapeTagValue(std::string_view text);

/// For between braces. Words that would be read as a command stay words.
std::string escapeComment(std::string_view text);
std::string unescapeComment(std::string_view written);

/// The drawings, as `[%csl Gc3][%cal Rc3d4]` or with numbered squares, and the other commands.
std::string writeCommands(const Notes& notes, bool numberedSquares = false);

/// Adds the drawings and other commands that stood between braces to `notes`, and returns the words.
std::string readComment(std::string_view written, Notes& notes, Numbering numbering = usualNumbering);

/// Puts a space between the two if both have text.
void appendWords(std::string& text, std::string_view words);

/// Enough of a text to find it by, cut between characters.
std::string shortened(std::string_view text);

} // namespace shashki
