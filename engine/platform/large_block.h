#pragma once

#include <cstddef>

namespace shashki {

/// Zeroed, page-aligned memory for a big table that is read at random. It asks for huge pages, which
/// spare most misses of the address cache. Throws std::bad_alloc.
class LargeBlock {
public:
    explicit LargeBlock(std::size_t bytes);
    ~LargeBlock();
    LargeBlock(const LargeBlock&) = delete;
    LargeBlock& operator=(const LargeBlock&) = delete;

    void* data() const { return data_; }
    std::size_t size() const { return size_; }

private:
    void* mapping_ = nullptr;
    void* data_ = nullptr;
    std::size_t size_;
};

} // namespace shashki
