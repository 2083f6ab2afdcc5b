#include "platform/cpu.h"

#include <algorithm>
#include <thread>

namespace shashki {

#if defined(__x86_64__)

bool cpuHasSsse3() {
    return __builtin_cpu_supports("ssse3");
}

bool cpuHasAvx2() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("popcnt");
}

bool cpuHasAvx512() {
    return cpuHasAvx2() && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni");
}

#endif

int cpuThreads() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

} // namespace shashki
