#pragma once

// What the standard library lacks for files that several threads and programs share.

#include "platform/expected.h"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <system_error>

namespace shashki {

/// Changes when the file is written. Nothing if there is no such file.
std::optional<std::int64_t> writeStamp(const std::filesystem::path& path);

/// Windows replaces or moves no file that is open, be it for a moment by another window or a virus scanner.
/// There this waits a few seconds for it to be closed; elsewhere it does nothing.
void waitForReaders(const std::filesystem::path& path);

/// Waits until what was written to the C library's `descriptor` is on the disk.
Expected<void, std::error_code> flushToDisk(int descriptor);

/// The same for the names in a folder, where the system has a way to.
Expected<void, std::error_code> flushFolder(const std::filesystem::path& folder);

/// From now on a write past the user's limit on the size of files fails, where it would end the program.
void surviveFileSizeLimit();

/// A descriptor or, on Windows, a handle, closed on destruction.
class FileHandle {
public:
    explicit FileHandle(std::intptr_t native) : native_(native) {}
    FileHandle(FileHandle&& other) noexcept : native_(std::exchange(other.native_, invalid)) {}
    FileHandle& operator=(FileHandle&& other) noexcept {
        std::swap(native_, other.native_);
        return *this;
    }
    ~FileHandle();

    bool isOpen() const { return native_ != invalid; }
    std::intptr_t native() const { return native_; }

private:
    static constexpr std::intptr_t invalid = -1;

    std::intptr_t native_;
};

/// Read at any offset by any number of threads. Unlike a mapped file, it survives being cut short
/// by another program. It may be replaced while open, and then goes on reading the old content.
class ReadOnlyFile {
public:
    static Expected<ReadOnlyFile, std::error_code> open(const std::filesystem::path& path);

    /// When it was opened.
    std::uint64_t size() const { return size_; }

    /// False unless all of `bytes` was filled.
    bool read(std::uint64_t offset, std::span<std::uint8_t> bytes) const;

private:
    ReadOnlyFile(FileHandle handle, std::uint64_t size) : handle_(std::move(handle)), size_(size) {}

    FileHandle handle_;
    std::uint64_t size_;
};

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

/// The next content of a file. Readers see the old one or the whole new one, even after a crash. A link is
/// followed, the permissions stay, and a read-only file is refused. It makes no folder.
class AtomicFile {
public:
    static Expected<AtomicFile, std::error_code> create(std::filesystem::path path);

    AtomicFile(AtomicFile&& other) noexcept
        : handle_(std::move(other.handle_)), target_(std::move(other.target_)),
          unfinished_(std::exchange(other.unfinished_, {})) {}
    ~AtomicFile();

    Expected<void, std::error_code> write(std::span<const std::uint8_t> bytes);
    /// Succeeds once the content and its name are on the disk. A failure leaves the old file, unless the
    /// folder could not be flushed and its file system has no hard links to bring that file back with.
    Expected<void, std::error_code> commit();

private:
    explicit AtomicFile(std::filesystem::path target) : target_(std::move(target)) {}

    Expected<void, std::error_code> open();

    FileHandle handle_{-1};
    std::filesystem::path target_;
    /// Empty while the content has no name, as Linux allows.
    std::filesystem::path unfinished_;
};

Expected<void, std::error_code> writeFileAtomically(const std::filesystem::path& path,
                                                    std::span<const std::uint8_t> bytes);

bool isUnfinishedFile(const std::filesystem::path& path);
/// Those that an AtomicFile of a killed program left there. Each new AtomicFile does this for its folder.
void removeUnfinishedFiles(const std::filesystem::path& folder);

} // namespace shashki
