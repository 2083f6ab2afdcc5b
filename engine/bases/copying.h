#pragma once

// Taking listed games into another file.

#include "bases/game_search.h"
#include "bases/table_draft.h"
#include "pdn/pdn_writer.h"

namespace shashki {

/// Adds the games as they are, but for the doubles of a game that is there or has just been added. A double
/// has the same players, moves and result, a date that does not contradict, and no notes or the same ones.
Expected<void, PdnFileError> addWithoutDoubles(TableDraft& draft, const GameList& games);

/// Writes `games` as the whole of a file: as they are, or those that can be read anew in `dialect`.
Expected<void, PdnFileError> exportGames(const QString& path, const GameList& games,
                                         std::optional<PdnDialect> dialect = {});

} // namespace shashki
