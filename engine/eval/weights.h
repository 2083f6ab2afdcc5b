#pragma once

// Arrays of weights, laid out for vector loads.

#include "platform/large_block.h"

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

namespace shashki {

/// Allocates on cache lines, so that no vector load straddles two.
template <typename Value>
struct CacheLineAllocator {
    using value_type = Value;
    static constexpr std::align_val_t alignment{64};

    CacheLineAllocator() = default;
    template <typename Other>
    explicit CacheLineAllocator(const CacheLineAllocator<Other>& /*other*/) {}

    Value* allocate(std::size_t count) {
        return static_cast<Value*>(::operator new(count * sizeof(Value), alignment));
    }
    void deallocate(Value* values, std::size_t /*count*/) { ::operator delete(values, alignment); }
    bool operator==(const CacheLineAllocator&) const = default;
};

template <typename Value>
using Weights = std::vector<Value, CacheLineAllocator<Value>>;

/// Megabytes of weights that are read at random, and so want huge pages. They start at zero.
template <typename Value>
class LargeWeights : public std::span<Value> {
public:
    explicit LargeWeights(std::size_t count)
        : block_(std::make_unique<LargeBlock>(std::max<std::size_t>(1, count) * sizeof(Value))) {
        std::span<Value>::operator=({static_cast<Value*>(block_->data()), count});
    }

private:
    std::unique_ptr<LargeBlock> block_;
};

} // namespace shashki
