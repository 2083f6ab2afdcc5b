#pragma once

// Reads one game: as strict PDN if it is that, and otherwise as people and other programs write.

#include "printed/game_report.h"

namespace shashki {

struct GameReading {
    /// What the text says of where its moves begin.
    enum class Start : std::uint8_t {
        /// It has tags or a position.
        Stated,
        /// It has bare moves, numbered from 1.
        FromMoveOne,
        Open,
    };

    Expected<GameRecord, PdnError> game;
    std::vector<PdnWarning> warnings;
    Start start = Start::Stated;
    /// It has more than PDN and FEN: a list of pieces, or words that no sign makes a comment.
    bool isPrinted = false;
    /// Of normalised() text. Strict PDN has none.
    std::vector<TextPart> parts;
};

struct GameSource {
    TextPlace place;
    /// Where bare moves begin. A text with no tags has its variant too.
    Position start = Position::start();
    MoveChoices choices;
};

/// Reads the UTF-8 text of one game, as findFirstGame() bounds it, with `\n` for line ends.
GameReading readGame(std::string_view text, const GameSource& source = {});

/// The same without a first try of the strict reader.
GameReading readPrintedGame(std::string_view text, const GameSource& source = {});

inline Expected<GameRecord, PdnError> parseGame(std::string_view text) {
    return readGame(text).game;
}

/// With each letter as one character, where a Mac or a PDF gives it as two. Damaged text stays as it is.
std::string normalised(std::string_view text);

} // namespace shashki
