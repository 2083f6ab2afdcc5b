#pragma once

// All the words, Russian and English, that the reader knows outside a position.

#include <QRegularExpression>

#include <string_view>
#include <vector>

namespace shashki {

/// Matches in either case, and knows the letters of every script.
QRegularExpression wordPattern(const char* pattern);

/// What words may say.
enum class Saying : std::uint8_t {
    /// Of the move that they lead up to: a denial, a condition, a threat, or the label of a second line.
    Rejection,
    /// That it was played.
    Play,
    /// Of the move before them: "невозможно", "is weaker".
    Dismissal,
    Resignation,
    Ballot,
    /// A word whose full stop need not end a sentence.
    Abbreviation,
    GameName,
    /// A last word on a game or its position, which a title is not.
    Afterword,
};

bool says(std::string_view text, Saying saying);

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
