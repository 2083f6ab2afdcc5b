#include "platform/file_lock.h"

#include "platform/native_files.h"

#include <string>
#include <thread>

namespace shashki {

using namespace native;

#ifdef _WIN32

Expected<FileLock, std::error_code> FileLock::acquire(const std::filesystem::path& path) {
    for (int triesLeft = 5;; --triesLeft) {
        FileHandle file = openHandle(path, GENERIC_WRITE, 0, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE);
        if (file.isOpen())
            return FileLock(std::move(file), path);
        if (GetLastError() == ERROR_SHARING_VIOLATION)
            return make_error_code(std::errc::device_or_resource_busy);
        // Access is also denied for the moment in which the last holder's file is being removed.
        if (GetLastError() != ERROR_ACCESS_DENIED || triesLeft == 0)
            return lastError();
        Sleep(pauseMs);
    }
}

FileLock::~FileLock() = default;

#else

namespace {

/// The locked file; a closed handle if there is no way to lock it.
Expected<FileHandle, std::error_code> lockFile(const std::filesystem::path& path) {
    while (true) {
        FileHandle file(::open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, newFileMode));
        if (file.isOpen()) {
            // Whatever our umask is, the next user must be able to lock a file that we leave when killed.
            ::fchmod(descriptorOf(file), newFileMode);
        } else if (errno != EEXIST) {
            return lastError();
        } else if (file = openToLock(path); !file.isOpen()) {
            // One that we may not even read is no running writer's.
            if (errno == ENOENT || (errno == EACCES && ::unlink(path.c_str()) == 0))
                continue;
            if (errno != EACCES && errno != EPERM)
                return lastError();
            return file;
        }
        const Locking locking = tryToLock(file);
        if (locking == Locking::Held)
            return make_error_code(std::errc::device_or_resource_busy);
        if (locking == Locking::Unsupported) {
            ::unlink(path.c_str());
            return FileHandle(-1);
        }
        if (hasName(file))
            return file;
    }
}

/// Stands in for a lock on a file system that has none.
std::filesystem::path localLockFor(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::size_t hash = std::filesystem::hash_value(std::filesystem::weakly_canonical(path, ignored));
    return std::filesystem::path(P_tmpdir) / ("shashki-" + std::to_string(hash) + ".lock");
}

} // namespace

Expected<FileLock, std::error_code> FileLock::acquire(const std::filesystem::path& path) {
    auto file = lockFile(path);
    if (!file)
        return file.error();
    if (file->isOpen())
        return FileLock(*std::move(file), path);
    const std::filesystem::path local = localLockFor(path);
    file = lockFile(local);
    if (!file && file.error() == std::errc::device_or_resource_busy)
        return file.error();
    return FileLock(file ? *std::move(file) : FileHandle(-1), local);
}

FileLock::~FileLock() {
    if (handle_.isOpen())
        ::unlink(path_.c_str());
}

#endif

Expected<FileLock, std::error_code> FileLock::acquire(const std::filesystem::path& path,
                                                      std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(5))) {
        auto lock = acquire(path);
        if (lock || lock.error() != std::errc::device_or_resource_busy ||
            std::chrono::steady_clock::now() >= deadline)
            return lock;
    }
}

} // namespace shashki
