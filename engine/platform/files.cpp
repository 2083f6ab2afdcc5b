#include "platform/files.h"

#include <random>
#include <string>
#include <thread>
#include <tuple>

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
namespace {

constexpr std::string_view unfinishedPrefix = ".shashki-";
constexpr std::string_view unfinishedExtension = ".part";

std::filesystem::path unfinishedNameBeside(const std::filesystem::path& path) {
    std::random_device random;
    const std::uint64_t number = std::uint64_t{random()} << 32 | random();
    return path.parent_path() /
           std::string(unfinishedPrefix).append(std::to_string(number)).append(unfinishedExtension);
}

bool isUntouchedFor(const std::filesystem::path& path, std::chrono::minutes time) {
    std::error_code missing;
    const auto written = std::filesystem::last_write_time(path, missing);
    return !missing && written + time < std::filesystem::file_time_type::clock::now();
}

} // namespace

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

void removeIfAbandoned(const std::filesystem::path& path) {
    // An open file cannot be deleted, but its writer has to close it a moment before it is moved.
    if (isUntouchedFor(path, std::chrono::minutes(1)))
        DeleteFileW(path.c_str());
}

} // namespace

Expected<void, std::error_code> AtomicFile::open() {
    const DWORD attributes = GetFileAttributesW(target_.c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0)
        return std::error_code(ERROR_ACCESS_DENIED, std::system_category());
    unfinished_ = unfinishedNameBeside(target_);
    handle_ = openHandle(unfinished_, GENERIC_WRITE, 0, CREATE_NEW);
    if (!handle_.isOpen())
        return lastError();
    return {};
}

Expected<void, std::error_code> AtomicFile::write(std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        const auto wanted = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 30));
        DWORD written = 0;
        if (!WriteFile(handleOf(handle_), bytes.data(), wanted, &written, nullptr))
            return lastError();
        bytes = bytes.subspan(written);
    }
    return {};
}

Expected<void, std::error_code> AtomicFile::commit() {
    if (!FlushFileBuffers(handleOf(handle_)))
        return lastError();
    handle_ = FileHandle(-1);
    // MoveFileEx refuses a target that is open, and ReplaceFile one that does not exist.
    const auto move = [this] {
        return MoveFileExW(unfinished_.c_str(), target_.c_str(),
                           MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
               ReplaceFileW(target_.c_str(), unfinished_.c_str(), nullptr, 0, nullptr, nullptr);
    };
    if (!move()) {
        waitForReaders(target_);
        if (!move())
            return lastError();
    }
    unfinished_.clear();
    return {};
}

Expected<void, std::error_code> flushFolder(const std::filesystem::path& /*folder*/) {
    return {};
}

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

enum class Locking : std::uint8_t { Taken, Held, Unsupported };

Locking tryToLock(const FileHandle& file) {
    if (::flock(descriptorOf(file), LOCK_EX | LOCK_NB) == 0)
        return Locking::Taken;
    return errno == EWOULDBLOCK ? Locking::Held : Locking::Unsupported;
}

/// Whoever had its lock before may have removed it since it was opened.
bool hasName(const FileHandle& file) {
    struct stat status {};
    return ::fstat(descriptorOf(file), &status) != 0 || status.st_nlink > 0;
}

/// A lock needs no more than reading, except over NFS.
FileHandle openToLock(const std::filesystem::path& path) {
    constexpr int flags = O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;
    const int descriptor = ::open(path.c_str(), O_RDWR | flags);
    return FileHandle(descriptor < 0 && errno == EACCES ? ::open(path.c_str(), O_RDONLY | flags)
                                                        : descriptor);
}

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

/// A writer holds the lock of its unfinished file.
void removeIfAbandoned(const std::filesystem::path& path) {
    const FileHandle file = openToLock(path);
    const Locking locking = file.isOpen() ? tryToLock(file) : Locking::Unsupported;
    if (locking == Locking::Taken ||
        (locking == Locking::Unsupported && isUntouchedFor(path, std::chrono::hours(24))))
        ::unlink(path.c_str());
}

std::string pathOf(const FileHandle& file) {
    return "/proc/self/fd/" + std::to_string(file.native());
}

/// Such a file goes with a program that is killed. It is closed where the system has none.
FileHandle openNameless([[maybe_unused]] const std::filesystem::path& folder, [[maybe_unused]] mode_t mode) {
#ifdef O_TMPFILE
    FileHandle file(::open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, mode));
    if (file.isOpen() && ::access(pathOf(file).c_str(), F_OK) == 0)
        return file;
#endif
    return FileHandle(-1);
}

} // namespace

Expected<void, std::error_code> AtomicFile::open() {
    struct stat old {};
    const bool replaces = ::stat(target_.c_str(), &old) == 0;
    if (replaces && ::access(target_.c_str(), W_OK) != 0)
        return lastError();
    const mode_t mode = replaces ? old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO) : newFileMode;
    handle_ = openNameless(target_.parent_path(), mode);
    if (handle_.isOpen())
        tryToLock(handle_);
    while (!handle_.isOpen()) {
        unfinished_ = unfinishedNameBeside(target_);
        FileHandle file(::open(unfinished_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
        if (!file.isOpen())
            return lastError();
        if (tryToLock(file) != Locking::Held && hasName(file))
            handle_ = std::move(file);
    }
    if (replaces) {
        // Each fails where the file system, or this user, has no such thing to give.
        if (::fchown(descriptorOf(handle_), old.st_uid, old.st_gid) != 0)
            std::ignore = ::fchown(descriptorOf(handle_), ::geteuid(), old.st_gid);
        ::fchmod(descriptorOf(handle_), mode);
    }
    return {};
}

Expected<void, std::error_code> AtomicFile::write(std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptorOf(handle_), bytes.data(), bytes.size());
        if (written >= 0)
            bytes = bytes.subspan(static_cast<std::size_t>(written));
        else if (errno != EINTR)
            return lastError();
    }
    return {};
}

Expected<void, std::error_code> AtomicFile::commit() {
    if (const auto flushed = flushToDisk(descriptorOf(handle_)); !flushed)
        return flushed;
    if (unfinished_.empty()) {
        unfinished_ = unfinishedNameBeside(target_);
        if (::linkat(AT_FDCWD, pathOf(handle_).c_str(), AT_FDCWD, unfinished_.c_str(), AT_SYMLINK_FOLLOW) !=
            0)
            return lastError();
    }
    // The old file keeps a name until the new one is sure to last, so that a failure can be taken back.
    AtomicFile old(target_);
    old.unfinished_ = unfinishedNameBeside(target_);
    const bool isFirst = ::link(target_.c_str(), old.unfinished_.c_str()) != 0 && errno == ENOENT;
    if (::rename(unfinished_.c_str(), target_.c_str()) != 0)
        return lastError();
    unfinished_.clear();
    handle_ = FileHandle(-1);
    const auto flushed = flushFolder(target_.parent_path());
    if (!flushed && isFirst)
        ::unlink(target_.c_str());
    else if (!flushed)
        ::rename(old.unfinished_.c_str(), target_.c_str());
    return flushed;
}

Expected<void, std::error_code> flushFolder(const std::filesystem::path& folder) {
    const FileHandle file(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    // A folder that may only be written to cannot be opened, and some file systems cannot flush any.
    if (file.isOpen() ? ::fsync(descriptorOf(file)) == 0 || errno == EINVAL || errno == ENOTSUP
                      : errno == EACCES)
        return {};
    return lastError();
}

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

Expected<void, std::error_code> flushToDisk(int descriptor) {
    if (::fsync(descriptor) != 0)
        return lastError();
    return {};
}

std::optional<std::int64_t> writeStamp(const std::filesystem::path& path) {
    std::error_code missing;
    const auto time = std::filesystem::last_write_time(path, missing);
    struct stat status {};
    if (missing || ::stat(path.c_str(), &status) != 0)
        return std::nullopt;
    // The time moves in steps of milliseconds, within which a file may be replaced.
    return time.time_since_epoch().count() ^ static_cast<std::int64_t>(status.st_ino);
}

void waitForReaders(const std::filesystem::path& /*path*/) {}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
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

Expected<AtomicFile, std::error_code> AtomicFile::create(std::filesystem::path path) {
    constexpr int mostLinks = 40;
    std::error_code error;
    path = std::filesystem::absolute(path, error);
    if (error)
        return error;
    for (int links = 0; std::filesystem::is_symlink(path, error); ++links) {
        if (links == mostLinks)
            return make_error_code(std::errc::too_many_symbolic_link_levels);
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
    }
    removeUnfinishedFiles(path.parent_path());
    AtomicFile file(std::move(path));
    if (const auto opened = file.open(); !opened)
        return opened.error();
    return file;
}

AtomicFile::~AtomicFile() {
    handle_ = FileHandle(-1);
    if (std::error_code ignored; !unfinished_.empty())
        std::filesystem::remove(unfinished_, ignored);
}

Expected<void, std::error_code> writeFileAtomically(const std::filesystem::path& path,
                                                    std::span<const std::uint8_t> bytes) {
    auto file = AtomicFile::create(path);
    if (!file)
        return file.error();
    const auto written = file->write(bytes);
    return written ? file->commit() : written;
}

bool isUnfinishedFile(const std::filesystem::path& path) {
    return path.extension() == unfinishedExtension &&
           path.filename().native().starts_with(std::filesystem::path(unfinishedPrefix).native());
}

void removeUnfinishedFiles(const std::filesystem::path& folder) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); entry != end(entry);
         entry.increment(error))
        if (isUnfinishedFile(entry->path()))
            removeIfAbandoned(entry->path());
}

} // namespace shashki
