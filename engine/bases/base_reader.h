#pragma once

// Brings the table of a base up to date with its file, playing through only the games that are new to it.

#include "bases/table_draft.h"

namespace shashki {

struct BaseOptions {
    /// Detected if neither given nor chosen before. A choice lapses once the file is UTF-8, as a write
    /// leaves it, unless it `isEncodingForced`.
    std::optional<Encoding> encoding;
    bool isEncodingForced = false;
    /// May be null.
    std::shared_ptr<const OpeningNames> openings;
    std::stop_token stop;
    /// From 0 to 1.
    std::function<void(double)> onProgress;
    /// The file has lost games at its end. All that it had have been written to `copy`.
    std::function<void(const QString& copy, int games)> onCutShort;
    /// A write has turned the file into UTF-8, and has kept its old bytes as `copy`.
    std::function<void(const QString& copy)> onRecoded;
};

/// What can be taken over from the last table.
enum class Reuse : std::uint8_t {
    /// The index has lost the texts.
    OnlyIds,
    KnownGames,
    /// The file begins with the bytes that it had.
    AllGames,
};

/// `file` is the digest of the file as it is now.
Expected<GameTable, PdnFileError> readTable(const GameTable& before, const Digest& file, Reuse reuse,
                                            BaseIndex* index, const BaseOptions& options);

} // namespace shashki
