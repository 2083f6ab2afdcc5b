#pragma once

// The unit in which tables are compressed, checked and cached. docs/tables.md gives the format.

#include "tables/table_value.h"

#include <array>
#include <span>
#include <vector>

namespace shashki {

inline constexpr std::uint32_t blockBytes = 4096;
using Block = std::array<std::uint8_t, blockBytes>;

/// A block holds either results, in two bits each, or the lengths of wins and losses, a byte each.
inline constexpr std::uint32_t resultsPerByte = 4;
inline constexpr std::uint32_t resultsPerBlock = blockBytes * resultsPerByte;

/// The result of the position with this index, from the byte that holds it.
constexpr TableResult unpackResult(std::uint8_t byte, std::uint32_t index) {
    return static_cast<TableResult>(byte >> (2 * (index % resultsPerByte)) & 3);
}

/// One zstd frame, with a checksum.
std::vector<std::uint8_t> compressFrame(std::span<const std::uint8_t> content);

/// False unless the frame is sound and fills `content` exactly.
bool decompressFrame(std::span<const std::uint8_t> frame, std::span<std::uint8_t> content);

} // namespace shashki
