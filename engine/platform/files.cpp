#include "platform/files.h"

#include "platform/native_files.h"

#include <csignal>

#ifdef _WIN32
#include <io.h>
#endif

namespace shashki {

using namespace native;

#ifdef _WIN32

Expected<void, std::error_code> flushFolder(const std::filesystem::path& /*folder*/) {
    return {};
}

FileHandle::~FileHandle() {
    if (isOpen())
        CloseHandle(handleOf(*this));
}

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
    DWORD waited = 0;
    const auto waitFor = [&waited](const std::filesystem::path& file) {
        for (; waited < patienceMs; waited += pauseMs) {
            if (openHandle(file, DELETE, 0, OPEN_EXISTING).isOpen() ||
                GetLastError() != ERROR_SHARING_VIOLATION)
                return;
            Sleep(pauseMs);
        }
    };
    waitFor(path);
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(path, error); entry != end(entry);
         entry.increment(error))
        waitFor(entry->path());
}

void surviveFileSizeLimit() {}

void surviveClosedPipe() {}

#else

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

void surviveClosedPipe() {
    std::signal(SIGPIPE, SIG_IGN);
}

#endif

Expected<void, std::error_code> moveFile(const std::filesystem::path& from, const std::filesystem::path& to) {
    return withPatience(from, [&] {
        std::error_code error;
        std::filesystem::rename(from, to, error);
        return error ? error : Expected<void, std::error_code>();
    });
}

Expected<void, std::error_code> removeFile(const std::filesystem::path& path) {
    return withPatience(path, [&] {
        std::error_code error;
        std::filesystem::remove(path, error);
        return error ? error : Expected<void, std::error_code>();
    });
}

} // namespace shashki
