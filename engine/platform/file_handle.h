#pragma once

#include <cstdint>
#include <utility>

namespace shashki {

/// A descriptor or, on Windows, a handle, closed on destruction.
class FileHandle {
public:
    explicit FileHandle(std::intptr_t native) : native_(native) {}
    FileHandle(FileHandle&& other) noexcept : native_(std::exchange(other.native_, invalid)) {}
    FileHandle& operator=(FileHandle&& other) noexcept {
        std::swap(native_, other.native_);
        return *this;
    }
    ~FileHandle();

    bool isOpen() const { return native_ != invalid; }
    std::intptr_t native() const { return native_; }

private:
    static constexpr std::intptr_t invalid = -1;

    std::intptr_t native_;
};

} // namespace shashki
