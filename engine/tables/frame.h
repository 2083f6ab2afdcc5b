#pragma once

// The unit in which tables are compressed and checked: one zstd frame, with a checksum.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace shashki {

using Frame = std::vector<std::uint8_t>;

/// What zstd may add to content that it cannot shrink, generously.
constexpr std::size_t largestFrame(std::size_t contentBytes) {
    return contentBytes + contentBytes / 128 + 256;
}

Frame compressFrame(std::span<const std::uint8_t> content);

/// How many bytes of `content` were filled. Nothing unless the frame is sound and fits.
std::optional<std::size_t> decompressFrame(std::span<const std::uint8_t> frame,
                                           std::span<std::uint8_t> content);

} // namespace shashki
