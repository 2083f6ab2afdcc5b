#pragma once

// What the processor that we run on can do.

namespace shashki {

/// AVX2 with FMA, BMI and POPCNT, which every processor that has the first also has.
bool cpuHasAvx2();

/// At least 1.
int cpuThreads();

} // namespace shashki

/// Compiles a function a second time with fused multiply-add and 256-bit vectors, and picks the copy
/// at load time. The choice is made before a sanitizer's runtime is ready, so those builds do without.
#if defined(__x86_64__) && defined(__ELF__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__) &&       \
    !defined(__SANITIZE_ADDRESS__)
#define SHASHKI_WIDE_FLOATS [[gnu::target_clones("fma", "default"), gnu::flatten]]
#else
#define SHASHKI_WIDE_FLOATS
#endif
