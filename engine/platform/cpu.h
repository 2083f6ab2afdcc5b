#pragma once

// What the processor that we run on can do.

namespace shashki {

#if defined(__x86_64__)
bool cpuHasSsse3();
/// With BMI and POPCNT, which every processor that has the first also has.
bool cpuHasAvx2();
/// With BW and VNNI. Processors without those slow their clock too much for it to pay.
bool cpuHasAvx512();
#endif

/// At least 1.
int cpuThreads();

} // namespace shashki

/// Compiles a function again with fused multiply-add and wider vectors, and picks the copy
/// at load time. The choice is made before a sanitizer's runtime is ready, so those builds do without.
#if defined(__x86_64__) && defined(__ELF__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__) &&       \
    !defined(__SANITIZE_ADDRESS__)
#define SHASHKI_WIDE_FLOATS [[gnu::target_clones("avx512f", "fma", "default"), gnu::flatten]]
#else
#define SHASHKI_WIDE_FLOATS
#endif
