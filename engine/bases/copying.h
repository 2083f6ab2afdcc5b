#pragma once

// Taking listed games into another file.

#include "bases/game_search.h"
#include "bases/pdn_file_writer.h"
#include "bases/table_draft.h"
#include "pdn/pdn_writer.h"

namespace shashki {

/// Adds the games as they are, but for the doubles of a game that is there or has just been added. A double
/// has the same players, moves and result, a date that does not contradict, and no notes or the same ones.
Expected<void, PdnFileError> addWithoutDoubles(TableDraft& draft, const GameList& games);

/// Writes `games` as the whole of a file: as they are, or those that can be read anew in `dialect`.
Expected<void, PdnFileError> exportGames(const QString& path, const GameList& games,
                                         std::optional<PdnDialect> dialect = {});

/// The file of an export for lidraughts that has the game of that number: NAME.pdn, NAME-2.pdn and so on.
QString exportPartPath(const QString& path, int games);

/// Writes games to a file, or for lidraughts to as many as it needs. A further file that is there already is
/// kept as `.bak`, since nobody was asked about it.
class ExportWriter {
public:
    ExportWriter(const QString& path, bool forLidraughts, const PdnFileLock* lock = nullptr);

    void add(std::string_view text, bool isReadable);
    Expected<void, PdnFileError> status() const { return status_ ? first_.status() : status_; }
    /// Commits the further files. The first is left to the caller.
    Expected<void, PdnFileError> finish();
    PdnFileWriter& first() { return first_; }
    bool isSplit() const { return isSplit_ && games_ > lidraughtsGamesInFile; }

private:
    QString path_;
    bool isSplit_;
    int games_ = 0;
    PdnFileWriter first_;
    std::optional<PdnFileWriter> part_;
    Expected<void, PdnFileError> status_;
};

} // namespace shashki
