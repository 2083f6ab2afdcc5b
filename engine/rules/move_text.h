#pragma once

// Moves as people write them. docs/rules.md lists the spellings that are read.

#include "platform/expected.h"
#include "rules/numbering.h"
#include "rules/route.h"

#include <span>
#include <string_view>

namespace shashki {

enum class Notation : std::uint8_t {
    /// `c3-d4`, `a1:e5:g3`.
    Full,
    /// `cd4`, `a:g3`; full where that would fit two moves.
    Short,
};

std::string routeText(const Route& route);

/// `move` must be legal.
std::string moveText(const Position& position, Move move, Notation notation = Notation::Full);

/// Each of `moves`, played one after another from `start`.
std::vector<std::string> moveTexts(Position start, std::span<const Move> moves,
                                   Notation notation = Notation::Full);

struct MoveError {
    enum class Reason : std::uint8_t {
        /// The text does not spell a move.
        Unreadable,
        /// The side to move has no move at all.
        NoMoves,
        /// The side to move has no piece on the start square.
        NoPiece,
        /// One of `candidates` has to be played instead.
        CaptureCompulsory,
        /// The capture has to go on, as in `candidates`.
        CaptureUnfinished,
        /// The capture takes fewer pieces than `candidates` do.
        CaptureTooShort,
        /// The text fits each of `candidates`.
        Ambiguous,
        Illegal,
    };

    Reason reason;
    std::string text;
    /// In full notation.
    std::vector<std::string> candidates;
};

/// Reads UTF-8 text as a legal move of `position`.
Expected<Move, MoveError> parseMove(const Position& position, std::string_view text,
                                    Numbering numbering = usualNumbering);

/// The same, for a caller that reads several moves of one position and has its legal ones.
Expected<Move, MoveError> parseMove(const Position& position, const MoveList& legal, std::string_view text,
                                    Numbering numbering = usualNumbering);

/// Whether `text` is written as a move, legal or not.
bool spellsMove(std::string_view text);

} // namespace shashki
