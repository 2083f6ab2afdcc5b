#pragma once

// Whatever people copy from a book, a site or another program.

#include "printed/game_parser.h"
#include "printed/pdn_reader.h"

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

/// Bare moves are tried from `shown` and from the starting position; from the latter first if
/// they are numbered from 1. Whatever has no tags is read in the variant of `shown`.
GameReading readOnBoard(const PdnEntry& entry, const Position& shown, const MoveChoices& choices = {});
/// What such a reading is to a board that shows `shown`.
Expected<Pasted, PasteError> pastedOf(GameReading reading, const Position& shown, bool hasMoreGames = false);
/// Both for the first game of `text`, as PdnReader would cut it from a file.
Expected<Pasted, PasteError> readPastedText(const QString& text, const Position& shown = Position::start());

QString describe(const PasteError& error);

} // namespace shashki
