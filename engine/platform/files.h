#pragma once

// What the standard library lacks for files that several threads and programs share.

#include "platform/expected.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <system_error>

namespace shashki {

/// Changes when the file is written. Nothing if there is no such file.
std::optional<std::int64_t> writeStamp(const std::filesystem::path& path);

/// Windows replaces, moves or removes no file that is open, be it for a moment by another window or a virus
/// scanner, and opens none that is held alone. There this waits a few seconds for it to be closed, or for all
/// the files of a folder; elsewhere it does nothing.
void waitForReaders(const std::filesystem::path& path);

/// Makes `attempt` again if it fails, after waitForReaders(). Whatever opens, moves or removes a user's file
/// goes through this.
template <typename Attempt>
auto withPatience(const std::filesystem::path& path, const Attempt& attempt) {
    if (auto outcome = attempt())
        return outcome;
    waitForReaders(path);
    return attempt();
}

/// A file or a folder. It replaces a file that stands at `to`.
Expected<void, std::error_code> moveFile(const std::filesystem::path& from, const std::filesystem::path& to);
/// A file, a link or an empty folder. That there is none is no failure.
Expected<void, std::error_code> removeFile(const std::filesystem::path& path);

/// Waits until what was written to the C library's `descriptor` is on the disk.
Expected<void, std::error_code> flushToDisk(int descriptor);

/// The same for the names in a folder, where the system has a way to.
Expected<void, std::error_code> flushFolder(const std::filesystem::path& folder);

/// From now on a write past the user's limit on the size of files fails, where it would end the program.
void surviveFileSizeLimit();
/// The same for a write to a pipe whose reader has gone. A signal handler may call it.
void surviveClosedPipe();

} // namespace shashki
