#pragma once

// All the words, Russian and English, that the reader knows outside a position.

#include <QRegularExpression>

#include <string_view>
#include <vector>

namespace shashki {

/// Matches in either case, and knows the letters of every script.
QRegularExpression wordPattern(const char* pattern);

/// What the words that lead up to a move say of it.
enum class Cue : std::uint8_t { None, Played, Rejected };

Cue cueOf(std::string_view clause);
/// Whether the words after a move dismiss it: "невозможно", "is weaker".
bool dismissesMove(std::string_view words);
bool speaksOfResigning(std::string_view word);
bool speaksOfBallot(std::string_view text);
/// Whether the full stop after it need not end a sentence.
bool isAbbreviation(std::string_view word);

/// The number of a game or a problem at the start of a line or a sentence: "№ 12", "Задача 5.", "3)".
struct Label {
    std::size_t begin = 0;
    std::size_t end = 0;
    int number = 0;
    /// The word before the number, in small letters.
    QString word;
    /// It has no word or sign to tell it from a move's number.
    bool isBare = false;
};

std::vector<Label> labelsIn(std::string_view text);
/// The length of an "Ответы" or "Solutions" that heads `text`, or 0.
std::size_t answersHeadingLength(std::string_view text);
bool namesAGame(std::string_view text);
/// Whether a line between two games belongs to the one below, not being a last remark on the one above.
bool readsAsTitle(std::string_view line);

/// With the signs that a scanner confuses put right, where they stand for a part of a square.
std::string unscanned(std::string_view word);

/// How much a word that spells no move is like one.
enum class Likeness : std::uint8_t {
    None,
    /// A square, or a few letters and digits: a slip where a move is due, but harmless in a sentence.
    Some,
    /// A scanned move, or two parts with a move's sign between them of which one is a square: `b2-s3`.
    Close,
};

Likeness likenessToMove(std::string_view word);

} // namespace shashki
