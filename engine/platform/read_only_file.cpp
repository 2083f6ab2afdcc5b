#include "platform/read_only_file.h"

#include "platform/native_files.h"

namespace shashki {

using namespace native;

#ifdef _WIN32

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

#else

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

#endif

} // namespace shashki
