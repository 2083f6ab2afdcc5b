#include "platform/large_block.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#include <unistd.h>
#endif

#include <memory>
#include <new>

namespace shashki {

#ifdef _WIN32

LargeBlock::LargeBlock(std::size_t bytes)
    : mapping_(VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE)), data_(mapping_),
      size_(bytes) {
    if (mapping_ == nullptr)
        throw std::bad_alloc();
}

LargeBlock::~LargeBlock() {
    VirtualFree(mapping_, 0, MEM_RELEASE);
}

#else

namespace {
constexpr std::size_t hugePageBytes = std::size_t{2} << 20;
}

LargeBlock::LargeBlock(std::size_t bytes) : size_(bytes) {
    // The system promises more than it has, and kills the program that takes it at its word.
    const auto installed = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    if (bytes > installed / 4 * 3)
        throw std::bad_alloc();
    std::size_t space = bytes + hugePageBytes;
    mapping_ = mmap(nullptr, space, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping_ == MAP_FAILED)
        throw std::bad_alloc();
    data_ = mapping_;
    std::align(hugePageBytes, bytes, data_, space);
#ifdef MADV_HUGEPAGE
    madvise(data_, bytes, MADV_HUGEPAGE);
#endif
}

LargeBlock::~LargeBlock() {
    munmap(mapping_, size_ + hugePageBytes);
}

#endif

} // namespace shashki
