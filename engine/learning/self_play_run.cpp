#include "learning/self_play_run.h"

#include "platform/files.h"

#include <cerrno>
#include <fstream>

namespace shashki {
namespace {

struct Written {
    std::uint64_t games = 0;
    std::uint64_t samples = 0;
};

void markSeen(std::span<const Sample> game, SeenPositions& seen) {
    for (const Sample& sample : game)
        seen.add(sample.position());
}

/// Cuts off the file's last game, which a killed run may have left unfinished, to be played again.
Expected<Written, SampleError> keepWholeGames(const std::filesystem::path& file, Variant variant,
                                              SeenPositions& seen) {
    std::error_code failure;
    if (!std::filesystem::exists(file, failure))
        return Written();
    waitForReaders(file);
    Written whole;
    std::vector<Sample> last;
    const auto read = readGames(file, variant, [&](std::span<const Sample> game) {
        whole.games += last.empty() ? 0 : 1;
        whole.samples += last.size();
        markSeen(last, seen);
        last.assign(game.begin(), game.end());
    });
    if (!read)
        return read.error();
    std::filesystem::resize_file(file, whole.samples * sizeof(Sample), failure);
    if (failure)
        return SampleError{SampleError::Reason::Unwritable, file, 0, failure};
    return whole;
}

} // namespace

Expected<std::uint64_t, SampleError> writeSelfPlay(SelfPlay& selfPlay, const SelfPlayRun& run,
                                                   const std::stop_token& stop,
                                                   const std::function<void(std::uint64_t)>& onProgress) {
    SeenPositions seen(run.samples + samplesIn(run.avoid));
    for (const std::filesystem::path& file : run.avoid)
        if (const auto read = readGames(file, selfPlay.variant(), [&](auto game) { markSeen(game, seen); });
            !read)
            return read.error();
    auto written = keepWholeGames(run.file, selfPlay.variant(), seen);
    if (!written)
        return written.error();
    std::ofstream stream(run.file, std::ios::binary | std::ios::app);
    const std::uint64_t firstSeed = Random(run.seed).next();
    while (stream && written->samples < run.samples && !stop.stop_requested()) {
        const std::vector<Sample> game = selfPlay.playGame(Random(firstSeed + written->games).next(), seen);
        stream.write(reinterpret_cast<const char*>(game.data()),
                     static_cast<std::streamsize>(std::span(game).size_bytes()));
        ++written->games;
        written->samples += game.size();
        if (stream && onProgress && written->games % 256 == 0)
            onProgress(written->samples);
    }
    if (!stream.flush())
        return SampleError{SampleError::Reason::Unwritable, run.file, 0, {errno, std::generic_category()}};
    return written->samples;
}

} // namespace shashki
