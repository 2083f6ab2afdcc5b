#include "support/write_faults.h"

#ifdef Q_OS_LINUX

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdarg>
#include <filesystem>
#include <mutex>
#include <random>

namespace shashki::test {
namespace {

struct FaultPlan {
    std::string folder;
    int callsLeft = 0;
    WriteFault::Kind kind = WriteFault::Kind::FailOnce;
    unsigned seed = 0;
    const char* struck = "";
};

std::atomic<bool> isFaultPlanned;
std::atomic<bool> areLocksRefused;
std::mutex faultMutex;
FaultPlan faultPlan;
std::string locklessFolder;

/// A sanitizer's wrapper where there is one, so that it still sees the call.
template <typename Function>
Function* realFunction(const char* name) {
    void* wrapper = dlsym(RTLD_DEFAULT, (std::string("__interceptor_") + name).c_str());
    return reinterpret_cast<Function*>(wrapper ? wrapper : dlsym(RTLD_NEXT, name));
}

std::string placeOf(int descriptor) {
    std::error_code unknown;
    return std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor), unknown);
}

std::string placeOf(const char* path) {
    std::error_code unknown;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, unknown), unknown);
}

struct NameIn {
    int folder;
    const char* name;
};

std::string placeOf(NameIn file) {
    const std::filesystem::path folder = file.folder == AT_FDCWD ? "." : placeOf(file.folder);
    return placeOf((folder / file.name).c_str());
}

std::string folderPrefix(const QString& folder) {
    return placeOf(folder.toLocal8Bit().constData()) + '/';
}

/// Whether this call is to fail. `writeSome` is given a random number before a kill.
template <typename Place>
bool strikes(const char* call, Place place, const std::function<void(std::size_t)>& writeSome = {}) {
    if (!isFaultPlanned.load(std::memory_order_relaxed))
        return false;
    const std::scoped_lock lock(faultMutex);
    if (!(placeOf(place) + '/').starts_with(faultPlan.folder) || --faultPlan.callsLeft > 0)
        return false;
    if (faultPlan.kind == WriteFault::Kind::Kill) {
        if (writeSome)
            writeSome(std::mt19937(faultPlan.seed)());
        ::kill(::getpid(), SIGKILL);
    }
    if (faultPlan.callsLeft == 0)
        faultPlan.struck = call;
    errno = EIO;
    return faultPlan.callsLeft == 0 || faultPlan.kind == WriteFault::Kind::FailFromThen;
}

} // namespace

WriteFault::WriteFault(const QString& folder, int nth, Kind kind, unsigned seed) {
    const std::scoped_lock lock(faultMutex);
    faultPlan = {folderPrefix(folder), nth, kind, seed + static_cast<unsigned>(nth)};
    isFaultPlanned = true;
}

WriteFault::~WriteFault() {
    isFaultPlanned = false;
}

QString WriteFault::call() const {
    const std::scoped_lock lock(faultMutex);
    return faultPlan.struck;
}

bool isKilledAtWrite(const QString& folder, int nth, const std::function<void()>& work, unsigned seed) {
    const pid_t child = ::fork();
    if (child == 0) {
        const WriteFault fault(folder, nth, WriteFault::Kind::Kill, seed);
        work();
        ::_exit(0);
    }
    int status = 0;
    while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    const bool isKilled = WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
    if (child < 0 || (!isKilled && status != 0))
        qFatal("The child process failed by itself, with status %d, before write %d", status, nth);
    return isKilled;
}

NoLocks::NoLocks(const QString& folder) {
    locklessFolder = folderPrefix(folder);
    areLocksRefused = true;
}

NoLocks::~NoLocks() {
    areLocksRefused = false;
}

// Each function below has the C library's name for the linker alone, so it clashes with no header.

#define SHASHKI_FAULTY(name, parameters, arguments, place)                                                   \
    int faulty_##name parameters __asm__(#name);                                                             \
    int faulty_##name parameters {                                                                           \
        static auto* const real = realFunction<decltype(faulty_##name)>(#name);                              \
        return strikes(#name, place) ? -1 : real arguments;                                                  \
    }

SHASHKI_FAULTY(ftruncate, (int file, off_t size), (file, size), file)
SHASHKI_FAULTY(ftruncate64, (int file, off64_t size), (file, size), file)
SHASHKI_FAULTY(truncate64, (const char* path, off64_t size), (path, size), path)
SHASHKI_FAULTY(rename, (const char* from, const char* to), (from, to), to)
SHASHKI_FAULTY(renameat2, (int source, const char* from, int folder, const char* to, unsigned flags),
               (source, from, folder, to, flags), (NameIn{folder, to}))
SHASHKI_FAULTY(link, (const char* from, const char* to), (from, to), to)
SHASHKI_FAULTY(linkat, (int source, const char* from, int folder, const char* to, int flags),
               (source, from, folder, to, flags), (NameIn{folder, to}))
SHASHKI_FAULTY(unlink, (const char* path), (path), path)
SHASHKI_FAULTY(unlinkat, (int folder, const char* path, int flags), (folder, path, flags),
               (NameIn{folder, path}))
SHASHKI_FAULTY(remove, (const char* path), (path), path)
SHASHKI_FAULTY(mkdir, (const char* path, mode_t mode), (path, mode), path)
SHASHKI_FAULTY(rmdir, (const char* path), (path), path)

/// A killed program loses nothing that it has not flushed, so under a fault no time is spent on the disk.
#define SHASHKI_FAULTY_FLUSH(name)                                                                           \
    int faulty_##name(int file) __asm__(#name);                                                              \
    int faulty_##name(int file) {                                                                            \
        static auto* const real = realFunction<decltype(faulty_##name)>(#name);                              \
        if (strikes(#name, file))                                                                            \
            return -1;                                                                                       \
        return isFaultPlanned ? 0 : real(file);                                                              \
    }

SHASHKI_FAULTY_FLUSH(fsync)
SHASHKI_FAULTY_FLUSH(fdatasync)

ssize_t faultyWrite(int file, const void* bytes, std::size_t size) __asm__("write");
ssize_t faultyWrite(int file, const void* bytes, std::size_t size) {
    static auto* const real = realFunction<decltype(faultyWrite)>("write");
    const auto writeSome = [&](std::size_t random) { real(file, bytes, random % (size + 1)); };
    return strikes("write", file, std::ref(writeSome)) ? -1 : real(file, bytes, size);
}

ssize_t faultyPwrite64(int file, const void* bytes, std::size_t size, off64_t at) __asm__("pwrite64");
ssize_t faultyPwrite64(int file, const void* bytes, std::size_t size, off64_t at) {
    static auto* const real = realFunction<decltype(faultyPwrite64)>("pwrite64");
    const auto writeSome = [&](std::size_t random) { real(file, bytes, random % (size + 1), at); };
    return strikes("pwrite64", file, std::ref(writeSome)) ? -1 : real(file, bytes, size, at);
}

ssize_t faultyPwrite(int file, const void* bytes, std::size_t size, off_t at) __asm__("pwrite");
ssize_t faultyPwrite(int file, const void* bytes, std::size_t size, off_t at) {
    return faultyPwrite64(file, bytes, size, at);
}

int faultyFlock(int file, int operation) __asm__("flock");
int faultyFlock(int file, int operation) {
    static auto* const real = realFunction<decltype(faultyFlock)>("flock");
    if (!areLocksRefused || !placeOf(file).starts_with(locklessFolder))
        return real(file, operation);
    errno = ENOLCK;
    return -1;
}

/// Its last argument is a number or a pointer, and either travels as a word.
int faultyFcntl64(int file, int command, ...) __asm__("fcntl64");
int faultyFcntl64(int file, int command, ...) {
    static auto* const real = realFunction<decltype(faultyFcntl64)>("fcntl64");
    std::va_list arguments;
    va_start(arguments, command);
    void* argument = va_arg(arguments, void*);
    va_end(arguments);
    const bool locks = command == F_SETLK || command == F_SETLKW || command == F_GETLK;
    if (!locks || !areLocksRefused || !placeOf(file).starts_with(locklessFolder))
        return real(file, command, argument);
    errno = ENOLCK;
    return -1;
}

} // namespace shashki::test

#endif
