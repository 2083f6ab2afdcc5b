#pragma once

// Whatever people copy from a book, a site or another program.

#include "pdn/pdn_error.h"

namespace shashki {

struct Pasted {
    enum class Kind : std::uint8_t {
        /// A FEN or a printed position: `game` starts there and has no moves.
        Position,
        /// A game of its own, with or without tags.
        Game,
        /// Moves that go on from the position on the board: `game` starts there.
        Continuation,
    };

    Kind kind;
    GameRecord game;
    /// The text has further games after this one.
    bool hasMoreGames = false;
    std::vector<PdnWarning> warnings;
};

/// Is put into words without a place in a file.
struct PasteError {
    PdnError cause;
    /// The moves up to the fault, with the rest of the text as a comment.
    std::optional<Pasted> readablePart;
};

/// The first game of `text`, as PdnReader would read it from a file.
/// Bare moves are tried from `shown` and from the starting position; from the latter first if
/// they are numbered from 1. Whatever has no tags is read in the variant of `shown`.
Expected<Pasted, PasteError> readPastedText(const QString& text, const Position& shown = Position::start());

QString describe(const PasteError& error);

} // namespace shashki
