#pragma once

// What can go wrong with table files.

#include "tables/material.h"

#include <filesystem>
#include <string>
#include <system_error>

namespace shashki {

/// A file that is there but is not believed. The next build replaces it.
struct TableDamage {
    enum class Reason : std::uint8_t {
        /// The system refuses to open it; see `detail`.
        Unreadable,
        /// It is not a table, or not the one that its name promises.
        Foreign,
        OtherVersion,
        /// It is shorter or longer than it says.
        WrongSize,
        BadChecksum,
        /// The value of the position whose FEN is in `detail` does not follow from its moves.
        WrongValue,
        /// Its totals of wins, draws and losses are not those of its positions.
        WrongTotals,
    };

    Reason reason;
    Material material;
    std::filesystem::path file;
    std::string detail;
};

/// Why a build or a verification ended early. Finished files are kept, and no unfinished one is.
struct TableError {
    enum class Reason : std::uint8_t {
        Cancelled,
        /// Another program is building in the folder `path`.
        Busy,
        /// The disk that holds `path` lacks room for `neededBytes`.
        DiskFull,
        /// See `cause`.
        CannotWrite,
        /// The file `path` changed while it was in use.
        CannotRead,
        /// `neededBytes`, if it is known, says how much has to be free.
        OutOfMemory,
    };

    Reason reason;
    std::filesystem::path path;
    std::error_code cause;
    std::uint64_t neededBytes = 0;
};

} // namespace shashki
