#pragma once

#include "platform/expected.h"
#include "platform/file_handle.h"

#include <chrono>
#include <filesystem>

namespace shashki {

/// An exclusive lock that the system lets go of when its holder ends, so it is never stale. That its file
/// exists, or whose it is, means nothing: it is created if need be, and removed afterwards. On a file system
/// without locks it keeps out only the programs of this computer.
class FileLock {
public:
    /// Fails at once with `errc::device_or_resource_busy` if it is held.
    static Expected<FileLock, std::error_code> acquire(const std::filesystem::path& path);
    /// The same after waiting so long.
    static Expected<FileLock, std::error_code> acquire(const std::filesystem::path& path,
                                                       std::chrono::milliseconds patience);

    FileLock(FileLock&&) noexcept = default;
    ~FileLock();

private:
    FileLock(FileHandle handle, std::filesystem::path path)
        : handle_(std::move(handle)), path_(std::move(path)) {}

    FileHandle handle_;
    std::filesystem::path path_;
};

} // namespace shashki
