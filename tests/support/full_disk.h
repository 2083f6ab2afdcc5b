#pragma once

#include <QtGlobal>

#ifdef Q_OS_UNIX

#include <sys/resource.h>

#include <csignal>

namespace shashki::test {

/// While it lives, no file that this process writes can grow past `bytes`.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit small{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit before_{};
};

} // namespace shashki::test

#endif
