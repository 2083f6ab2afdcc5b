#pragma once

#include "pdn/pdn_error.h"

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
};

struct GameSource {
    /// The game's number and first line in its file.
    int game = 1;
    int line = 1;
    /// Where bare moves begin. A text with no tags has its variant too.
    Position start = Position::start();
};

/// Reads the UTF-8 text of one game, as findFirstGame() bounds it, with `\n` for line ends.
GameReading readGame(std::string_view text, const GameSource& source = {});

/// The same without a first try of the strict reader.
GameReading readPrintedGame(std::string_view text, const GameSource& source = {});

inline Expected<GameRecord, PdnError> parseGame(std::string_view text) {
    return readGame(text).game;
}

} // namespace shashki
