#include "platform/free_memory.h"

#include <cstdlib>
#include <fstream>
#include <string>

#ifdef _WIN32
#include <windows.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace shashki {

std::optional<std::uint64_t> availableMemory() {
#ifdef _WIN32
    if (MEMORYSTATUSEX status{.dwLength = sizeof(MEMORYSTATUSEX)}; GlobalMemoryStatusEx(&status))
        return status.ullAvailPhys;
#else
    std::ifstream figures("/proc/meminfo");
    for (std::string word; figures >> word;)
        if (std::uint64_t kibibytes = 0; word == "MemAvailable:" && figures >> kibibytes)
            return kibibytes * 1024;
#endif
    return std::nullopt;
}

void returnFreeMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void returnLargeBlocksAtOnce() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 2 << 20);
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
#endif
}

} // namespace shashki
