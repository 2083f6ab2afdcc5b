#include "tables/block.h"

#include <zstd.h>

#include <memory>

namespace shashki {
namespace {

constexpr int compressionLevel = 9;

template <typename Context>
using ZstdContext = std::unique_ptr<Context, std::size_t (*)(Context*)>;

template <typename Context>
ZstdContext<Context> ownContext(Context* context, std::size_t (*release)(Context*)) {
    if (!context)
        throw std::bad_alloc();
    return {context, release};
}

} // namespace

std::vector<std::uint8_t> compressFrame(std::span<const std::uint8_t> content) {
    thread_local const auto context = ownContext(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compressionLevel);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);

    std::vector<std::uint8_t> frame(ZSTD_compressBound(content.size()));
    const std::size_t size =
        ZSTD_compress2(context.get(), frame.data(), frame.size(), content.data(), content.size());
    // With room for the worst case, only a lack of memory is left to fail on.
    if (ZSTD_isError(size))
        throw std::bad_alloc();
    frame.resize(size);
    frame.shrink_to_fit();
    return frame;
}

bool decompressFrame(std::span<const std::uint8_t> frame, std::span<std::uint8_t> content) {
    thread_local const auto context = ownContext(ZSTD_createDCtx(), ZSTD_freeDCtx);
    return ZSTD_decompressDCtx(context.get(), content.data(), content.size(), frame.data(), frame.size()) ==
           content.size();
}

} // namespace shashki
