#pragma once

#include "platform/expected.h"
#include "platform/file_handle.h"

#include <filesystem>
#include <span>

namespace shashki {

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

} // namespace shashki
