#pragma once

// The one way in which games get into a file. docs/pdn.md has the promises.

#include "bases/pdn_file_lock.h"
#include "pdn/pdn_writer.h"
#include "printed/pdn_reader.h"
#include "storage/whole_file.h"

namespace shashki {

/// `game` as a file would hold it. Refuses one that could not be read back, as it is past the limits.
Expected<PdnEntry, PdnError> storedGame(const GameRecord& game, PdnDialect dialect = PdnDialect::Standard);

/// Tells whether a file's bytes have changed, which its size and time do not.
struct FileDigest {
    /// That of no bytes for anything but a readable, ordinary file.
    static FileDigest of(const QString& path);
    void add(QByteArrayView bytes);
    bool operator==(const FileDigest&) const = default;

    qint64 size = 0;
    std::uint64_t hash = 0;
};

/// Replaces a file with games that are given one at a time. Nothing happens to it until commit() succeeds.
class PdnFileWriter {
public:
    /// When the old content is first kept as `NAME.bak`. "Changed" is by another program, since this began.
    enum class Copy : std::uint8_t { IfChanged, Always };

    /// A caller who reads the file for its games has to hold its `lock`. Otherwise commit() takes it.
    explicit PdnFileWriter(const QString& path, const PdnFileLock* lock = nullptr)
        : file_(path), isLocked_(lock != nullptr), old_(FileDigest::of(path)) {}

    /// The text of a game, as it was read or from storedGame().
    void add(std::string_view text, bool isReadable);

    /// Whether all has gone well so far, for a caller with much work ahead.
    Expected<void, PdnFileError> status() const;
    const FileDigest& written() const { return new_; }
    /// Gives the path of the copy; empty if there was no need for one.
    Expected<QString, PdnFileError> commit(Copy copy);

private:
    Expected<QString, PdnFileError> replaceFile(Copy copy);

    WholeFileWriter file_;
    bool isLocked_;
    FileDigest old_;
    FileDigest new_;
    bool afterBadGame_ = false;
};

/// Whether a game's `text` can simply be put at the end of the file and read back from there. The time
/// that it takes does not grow with the file, but for the first text beyond ASCII in a file that has none.
bool canAppend(const QString& path, std::string_view text);

} // namespace shashki
