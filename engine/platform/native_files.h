#pragma once

// The system's headers and the calls that the sources of this folder share. Nothing else includes it.

#include "platform/file_handle.h"

#include <filesystem>
#include <system_error>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace shashki::native {

#ifdef _WIN32

inline constexpr DWORD pauseMs = 20;

inline std::error_code lastError() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

inline HANDLE handleOf(const FileHandle& file) {
    return reinterpret_cast<HANDLE>(file.native());
}

inline FileHandle openHandle(const std::filesystem::path& path, DWORD access, DWORD sharing, DWORD creation,
                             DWORD flags = FILE_ATTRIBUTE_NORMAL) {
    return FileHandle(reinterpret_cast<std::intptr_t>(
        CreateFileW(path.c_str(), access, sharing, nullptr, creation, flags, nullptr)));
}

#else

inline constexpr mode_t newFileMode = 0666;

inline std::error_code lastError() {
    return {errno, std::generic_category()};
}

inline int descriptorOf(const FileHandle& file) {
    return static_cast<int>(file.native());
}

enum class Locking : std::uint8_t { Taken, Held, Unsupported };

inline Locking tryToLock(const FileHandle& file) {
    if (::flock(descriptorOf(file), LOCK_EX | LOCK_NB) == 0)
        return Locking::Taken;
    return errno == EWOULDBLOCK ? Locking::Held : Locking::Unsupported;
}

/// Whoever had its lock before may have removed it since it was opened.
inline bool hasName(const FileHandle& file) {
    struct stat status {};
    return ::fstat(descriptorOf(file), &status) != 0 || status.st_nlink > 0;
}

/// A lock needs no more than reading, except over NFS.
inline FileHandle openToLock(const std::filesystem::path& path) {
    constexpr int flags = O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;
    const int descriptor = ::open(path.c_str(), O_RDWR | flags);
    return FileHandle(descriptor < 0 && errno == EACCES ? ::open(path.c_str(), O_RDONLY | flags)
                                                        : descriptor);
}

#endif

} // namespace shashki::native
