#include "tables/frame.h"

#include <zstd.h>

#include <memory>
#include <mutex>

namespace shashki {
namespace {

/// Runs seldom repeat, so nearly all is gained by coding their frequencies, which every level does.
constexpr int compressionLevel = 1;

/// A context of zstd's, on loan. Making one takes longer than unpacking a block, so they are kept; and not in
/// a thread_local, which MinGW frees before it destroys it.
template <auto Create, auto Free>
class LentContext {
public:
    LentContext() {
        if (const std::scoped_lock lock(idle().mutex); !idle().contexts.empty()) {
            context_ = std::move(idle().contexts.back());
            idle().contexts.pop_back();
        }
        if (!context_)
            context_.reset(Create());
        if (!context_)
            throw std::bad_alloc();
    }
    ~LentContext() {
        const std::scoped_lock lock(idle().mutex);
        idle().contexts.push_back(std::move(context_));
    }
    LentContext(const LentContext&) = delete;
    LentContext& operator=(const LentContext&) = delete;

    auto* get() const { return context_.get(); }

private:
    using Context = std::remove_pointer_t<decltype(Create())>;
    struct Release {
        void operator()(Context* context) const { Free(context); }
    };
    struct Idle {
        std::mutex mutex;
        std::vector<std::unique_ptr<Context, Release>> contexts;
    };

    static Idle& idle() {
        static Idle kept;
        return kept;
    }

    std::unique_ptr<Context, Release> context_;
};

} // namespace

Frame compressFrame(std::span<const std::uint8_t> content) {
    const LentContext<ZSTD_createCCtx, ZSTD_freeCCtx> context;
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
    const LentContext<ZSTD_createDCtx, ZSTD_freeDCtx> context;
    const std::size_t size =
        ZSTD_decompressDCtx(context.get(), content.data(), content.size(), frame.data(), frame.size());
    return ZSTD_isError(size) ? std::nullopt : std::optional(size);
}

} // namespace shashki
