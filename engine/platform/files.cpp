#include "platform/files.h"

#include <random>
#include <string>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#endif

namespace shashki {

#ifdef _WIN32

namespace {

constexpr DWORD pauseMs = 20;

std::error_code lastError() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

HANDLE handleOf(const FileHandle& file) {
    return reinterpret_cast<HANDLE>(file.native());
}

FileHandle openHandle(const std::filesystem::path& path, DWORD access, DWORD sharing, DWORD creation,
                      DWORD flags = FILE_ATTRIBUTE_NORMAL) {
    return FileHandle(reinterpret_cast<std::intptr_t>(
        CreateFileW(path.c_str(), access, sharing, nullptr, creation, flags, nullptr)));
}

std::error_code writeToDisk(const std::filesystem::path& path, std::span<const std::uint8_t> bytes) {
    const FileHandle file = openHandle(path, GENERIC_WRITE, 0, CREATE_NEW);
    if (!file.isOpen())
        return lastError();
    while (!bytes.empty()) {
        const auto wanted = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 30));
        DWORD written = 0;
        if (!WriteFile(handleOf(file), bytes.data(), wanted, &written, nullptr))
            return lastError();
        bytes = bytes.subspan(written);
    }
    return FlushFileBuffers(handleOf(file)) ? std::error_code() : lastError();
}

std::error_code moveOver(const std::filesystem::path& from, const std::filesystem::path& to) {
    // MoveFileEx refuses a target that is open, and ReplaceFile one that does not exist.
    const auto move = [&] {
        return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
               ReplaceFileW(to.c_str(), from.c_str(), nullptr, 0, nullptr, nullptr);
    };
    if (move())
        return {};
    waitForReaders(to);
    return move() ? std::error_code() : lastError();
}

} // namespace

FileHandle::~FileHandle() {
    if (isOpen())
        CloseHandle(handleOf(*this));
}

Expected<ReadOnlyFile, std::error_code> ReadOnlyFile::open(const std::filesystem::path& path) {
    FileHandle file =
        openHandle(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, OPEN_EXISTING);
    LARGE_INTEGER size{};
    if (!file.isOpen() || !GetFileSizeEx(handleOf(file), &size))
        return lastError();
    return ReadOnlyFile(std::move(file), static_cast<std::uint64_t>(size.QuadPart));
}

bool ReadOnlyFile::read(std::uint64_t offset, std::span<std::uint8_t> bytes) const {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32);
    DWORD count = 0;
    return ReadFile(handleOf(handle_), bytes.data(), static_cast<DWORD>(bytes.size()), &count, &place) &&
           count == bytes.size();
}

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

Expected<void, std::error_code> flushToDisk(int descriptor) {
    if (!FlushFileBuffers(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor))))
        return lastError();
    return {};
}

std::optional<std::int64_t> writeStamp(const std::filesystem::path& path) {
    // MinGW's last_write_time() counts whole seconds.
    WIN32_FILE_ATTRIBUTE_DATA file{};
    if (!GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &file))
        return std::nullopt;
    return std::int64_t{file.ftLastWriteTime.dwHighDateTime} << 32 | file.ftLastWriteTime.dwLowDateTime;
}

void waitForReaders(const std::filesystem::path& path) {
    constexpr DWORD patienceMs = 5000;
    for (DWORD waited = 0; waited < patienceMs; waited += pauseMs) {
        if (openHandle(path, DELETE, 0, OPEN_EXISTING).isOpen() || GetLastError() != ERROR_SHARING_VIOLATION)
            return;
        Sleep(pauseMs);
    }
}

void surviveFileSizeLimit() {}

#else

namespace {

constexpr mode_t newFileMode = 0666;

std::error_code lastError() {
    return {errno, std::generic_category()};
}

int descriptorOf(const FileHandle& file) {
    return static_cast<int>(file.native());
}

std::error_code writeToDisk(const std::filesystem::path& path, std::span<const std::uint8_t> bytes) {
    const FileHandle file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, newFileMode));
    if (!file.isOpen())
        return lastError();
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptorOf(file), bytes.data(), bytes.size());
        if (written >= 0)
            bytes = bytes.subspan(static_cast<std::size_t>(written));
        else if (errno != EINTR)
            return lastError();
    }
    return ::fsync(descriptorOf(file)) == 0 ? std::error_code() : lastError();
}

std::error_code moveOver(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    return error;
}

} // namespace

FileHandle::~FileHandle() {
    if (isOpen())
        ::close(descriptorOf(*this));
}

Expected<ReadOnlyFile, std::error_code> ReadOnlyFile::open(const std::filesystem::path& path) {
    FileHandle file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    struct stat status {};
    if (!file.isOpen() || ::fstat(descriptorOf(file), &status) != 0)
        return lastError();
    return ReadOnlyFile(std::move(file), static_cast<std::uint64_t>(status.st_size));
}

bool ReadOnlyFile::read(std::uint64_t offset, std::span<std::uint8_t> bytes) const {
    while (!bytes.empty()) {
        const ssize_t count =
            ::pread(descriptorOf(handle_), bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            return false;
        bytes = bytes.subspan(static_cast<std::size_t>(count));
        offset += static_cast<std::uint64_t>(count);
    }
    return true;
}

Expected<FileLock, std::error_code> FileLock::acquire(const std::filesystem::path& path) {
    while (true) {
        FileHandle file(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, newFileMode));
        if (!file.isOpen())
            return lastError();
        if (::flock(descriptorOf(file), LOCK_EX | LOCK_NB) != 0)
            return errno == EWOULDBLOCK ? make_error_code(std::errc::device_or_resource_busy) : lastError();
        struct stat status {};
        if (::fstat(descriptorOf(file), &status) != 0)
            return lastError();
        // The last holder may have removed the file after we opened it.
        if (status.st_nlink > 0)
            return FileLock(std::move(file), path);
    }
}

FileLock::~FileLock() {
    if (handle_.isOpen())
        ::unlink(path_.c_str());
}

Expected<void, std::error_code> flushToDisk(int descriptor) {
    if (::fsync(descriptor) != 0)
        return lastError();
    return {};
}

std::optional<std::int64_t> writeStamp(const std::filesystem::path& path) {
    std::error_code missing;
    const auto time = std::filesystem::last_write_time(path, missing);
    return missing ? std::nullopt : std::optional(time.time_since_epoch().count());
}

void waitForReaders(const std::filesystem::path& /*path*/) {}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

#endif

Expected<void, std::error_code> writeFileAtomically(const std::filesystem::path& path,
                                                    std::span<const std::uint8_t> bytes) {
    std::filesystem::path unfinished = path;
    unfinished += ".";
    unfinished += std::to_string(std::random_device()());
    unfinished += unfinishedFileExtension;

    std::error_code error = writeToDisk(unfinished, bytes);
    if (!error)
        error = moveOver(unfinished, path);
    if (!error)
        return {};
    std::error_code ignored;
    std::filesystem::remove(unfinished, ignored);
    return error;
}

} // namespace shashki
