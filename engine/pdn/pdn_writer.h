#pragma once

#include "game/game_record.h"

namespace shashki {

enum class PdnDialect : std::uint8_t {
    /// Captures as `c3:e5`, which PDN 3.0 prescribes for Russian draughts. Brazilian ones always have `x`.
    Standard,
    /// The same with `c3xe5`, for programs that cannot read the colon.
    CapturesWithX,
    /// What the importer of lidraughts takes. It has no escapes, so some signs in the text change.
    Lidraughts,
};

/// Its importer passes over any further games of a text.
inline constexpr int lidraughtsGamesInFile = 20;

/// One game as PDN 3.0 in UTF-8, ending in a blank line so that games can be strung together.
/// Reading it gives the same record, with GameType, Result and any FEN among its tags.
std::string writePdn(const GameRecord& game, PdnDialect dialect = PdnDialect::Standard);

} // namespace shashki
