#pragma once

// What can be told from the words that stand among and between printed games, in Russian or English.

#include <QRegularExpression>

#include <string_view>

namespace shashki {

/// Matches in either case, and knows the letters of every script.
QRegularExpression wordPattern(const char* pattern);

bool speaksOfResigning(std::string_view text);
/// Of a threat or a plan, or of a diagonal, which is written like a move.
bool speaksOfUnplayedMove(std::string_view text);
/// "Партия 5", "№ 12".
bool namesAGame(std::string_view text);
/// Whether a line between two games belongs to the one below, not being a last remark on the one above.
bool readsAsTitle(std::string_view line);

/// Whether what spells a short move may as well be a piece of a printed position: `Дh8`, `Б: a1`.
bool mayNamePiece(std::string_view move);

/// How much a word that spells no move is like one.
enum class Likeness : std::uint8_t {
    None,
    /// A square, or a few letters and digits: a slip where a move is due, but harmless in a sentence.
    Some,
    /// Two parts with a move's sign between them, one of which is a square: `b2-s3`.
    Close,
};

Likeness likenessToMove(std::string_view word);

} // namespace shashki
