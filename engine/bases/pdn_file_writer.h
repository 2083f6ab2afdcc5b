#pragma once

// The one way in which games get into a file. docs/writing-files.md has the promises.

#include "bases/digest.h"
#include "bases/pdn_file_lock.h"
#include "pdn/pdn_writer.h"
#include "printed/pdn_reader.h"
#include "storage/whole_file.h"

namespace shashki {

/// `game` as a file would hold it. Refuses one that could not be read back, as it is past the limits.
Expected<PdnEntry, PdnError> storedGame(const GameRecord& game, PdnDialect dialect = PdnDialect::Standard);

/// The text of storedGame(), or why it cannot go into the file at `path`.
Expected<std::string, PdnFileError> textForFile(const QString& path, const GameRecord& game,
                                                PdnDialect dialect);

/// Makes the file's folder only within the data folder. Any other that is missing may be on a drive that has
/// been taken out.
Expected<PdnFileLock, PdnFileError> lockToWrite(const QString& path);

/// The first of `NAME.bak`, `NAME.2.bak` and so on that is free, or has this `content` already.
QString backupPathFor(const QString& path, const std::optional<Digest>& content = {});

/// Replaces a file with games that are given one at a time. Nothing happens to it until commit() succeeds.
class PdnFileWriter {
public:
    /// When the old content is first kept as `NAME.bak`. "Changed" is by another program, since this began.
    enum class Copy : std::uint8_t { IfChanged, Always };

    /// A caller who reads the file for its games has to hold its `lock`, and may know its digest by then.
    /// Otherwise commit() takes the lock.
    explicit PdnFileWriter(const QString& path, const PdnFileLock* lock = nullptr,
                           const std::optional<Digest>& old = {})
        : file_(path), isLocked_(lock != nullptr), old_(old ? *old : Digest::ofFile(path)) {}

    /// The text of a game, as it was read or from storedGame().
    void add(std::string_view text, bool isReadable);

    /// Whether all has gone well so far, for a caller with much work ahead.
    Expected<void, PdnFileError> status() const;
    const Digest& written() const { return new_; }
    /// Where the next game begins, from 1.
    int nextLine() const { return nextLine_; }
    /// Whether a game had to be given tags, to part it from a bad one before it.
    bool hasAlteredGames() const { return hasAlteredGames_; }
    /// Gives the path of the copy; empty if there was no need for one.
    Expected<QString, PdnFileError> commit(Copy copy);

private:
    Expected<QString, PdnFileError> replaceFile(Copy copy);

    WholeFileWriter file_;
    bool isLocked_;
    Digest old_;
    Digest new_;
    int nextLine_ = 1;
    bool afterBadGame_ = false;
    bool hasAlteredGames_ = false;
};

/// Whether a game's `text` can simply be put at the end of the file and read back from there. The time
/// that it takes does not grow with the file, but for the first text beyond ASCII in a file that has none.
bool canAppend(const QString& path, std::string_view text);
/// `text` with a blank line before it, unless the file ends with one, and after it.
QByteArray appendixFor(const QString& path, const std::string& text);

} // namespace shashki
