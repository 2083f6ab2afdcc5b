#pragma once

#include <QtGlobal>

#ifdef Q_OS_LINUX

#include <sys/resource.h>
#include <unistd.h>

#include <fstream>

namespace shashki::test {

/// While it lives, this process can get no more than `megabytes` of further memory.
class ScarceMemory {
public:
    explicit ScarceMemory(rlim_t megabytes) {
        rlim_t pages = 0;
        std::ifstream("/proc/self/statm") >> pages;
        getrlimit(RLIMIT_AS, &before_);
        const rlimit small{pages * getpagesize() + (megabytes << 20), before_.rlim_max};
        setrlimit(RLIMIT_AS, &small);
    }
    ~ScarceMemory() { setrlimit(RLIMIT_AS, &before_); }
    Q_DISABLE_COPY_MOVE(ScarceMemory)

private:
    rlimit before_{};
};

} // namespace shashki::test

#endif
