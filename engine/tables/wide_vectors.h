#pragma once

// The builder's loops are written once, on the compiler's vectors, and compiled for two sets of instructions.

#include "platform/cpu.h"

#include <cstdlib>
#include <string_view>

namespace shashki {

#if defined(__x86_64__)
template <typename Work>
[[gnu::target("avx2,bmi,popcnt"), gnu::flatten]] void runOnAvx2(Work& work) {
    work();
}
#endif

/// Runs `work`, and all that it calls inline, on the widest vectors that the processor has. SHASHKI_KERNEL
/// can forbid them, as it does for the network.
template <typename Work>
[[gnu::flatten]] void onWideVectors(Work work) {
#if defined(__x86_64__)
    static const bool wide = [] {
        const char* kernel = std::getenv("SHASHKI_KERNEL");
        return cpuHasAvx2() && (kernel == nullptr || std::string_view(kernel).starts_with("avx"));
    }();
    if (wide)
        return runOnAvx2(work);
#endif
    work();
}

} // namespace shashki
