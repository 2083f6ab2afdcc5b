#pragma once

#include "platform/expected.h"
#include "platform/file_handle.h"

#include <filesystem>
#include <span>

namespace shashki {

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

/// Those that an AtomicFile of a killed program left there. Each new AtomicFile does this for its folder.
void removeUnfinishedFiles(const std::filesystem::path& folder);

} // namespace shashki
