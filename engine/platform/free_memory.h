#pragma once

#include <cstdint>
#include <optional>

namespace shashki {

/// The bytes that a program could take without making the system swap, if the system says.
std::optional<std::uint64_t> availableMemory();

/// Hands memory that has been freed back to the system, where the C library would keep it.
void returnFreeMemory();

/// From now on large blocks go back to the system as they are freed. Once glibc has seen some come and go, it
/// would keep up to 64 MiB for each thread, out of reach of returnFreeMemory().
void returnLargeBlocksAtOnce();

} // namespace shashki
