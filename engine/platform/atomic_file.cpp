#include "platform/atomic_file.h"

#include "platform/files.h"
#include "platform/native_files.h"

#include <chrono>
#include <random>
#include <string>
#include <tuple>

namespace shashki {

using namespace native;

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

bool isUnfinishedFile(const std::filesystem::path& path) {
    return path.extension() == unfinishedExtension &&
           path.filename().native().starts_with(std::filesystem::path(unfinishedPrefix).native());
}

} // namespace

#ifdef _WIN32

namespace {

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
    // A virus scanner may hold the new file as well as the old.
    if (!withPatience(target_, [&] { return withPatience(unfinished_, move); }))
        return lastError();
    unfinished_.clear();
    return {};
}

#else

namespace {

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

#endif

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

void removeUnfinishedFiles(const std::filesystem::path& folder) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); entry != end(entry);
         entry.increment(error))
        if (isUnfinishedFile(entry->path()))
            removeIfAbandoned(entry->path());
}

} // namespace shashki
