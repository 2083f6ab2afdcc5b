#include "tables/frame.h"

#include <zstd.h>
#include <zstd_errors.h>

#include <memory>

namespace shashki {
namespace {

/// Runs seldom repeat, so nearly all is gained by coding their frequencies, which every level does.
constexpr int compressionLevel = 1;

} // namespace

Frame compressFrame(std::span<const std::uint8_t> content) {
    // Not kept for each thread: MinGW frees a thread_local object before it destroys it.
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!context)
        throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compressionLevel);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);

    Frame frame(ZSTD_compressBound(content.size()));
    const std::size_t size =
        ZSTD_compress2(context.get(), frame.data(), frame.size(), content.data(), content.size());
    // With room for the worst case, only a lack of memory is left to fail on.
    if (ZSTD_isError(size))
        throw std::bad_alloc();
    frame.resize(size);
    frame.shrink_to_fit();
    return frame;
}

std::optional<std::size_t> decompressFrame(std::span<const std::uint8_t> frame,
                                           std::span<std::uint8_t> content) {
    const std::size_t size = ZSTD_decompress(content.data(), content.size(), frame.data(), frame.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_memory_allocation)
        throw std::bad_alloc();
    return ZSTD_isError(size) ? std::nullopt : std::optional(size);
}

} // namespace shashki
