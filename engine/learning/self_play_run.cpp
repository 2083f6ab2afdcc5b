#include "learning/self_play_run.h"

#include <fstream>

namespace shashki {
namespace {

struct Written {
    std::uint64_t games = 0;
    std::uint64_t samples = 0;
};

/// Cuts off the file's last game, which a killed run may have left unfinished, to be played again.
Expected<Written, SampleError> keepWholeGames(const std::filesystem::path& file) {
    std::error_code failure;
    if (!std::filesystem::exists(file, failure))
        return Written();
    Written whole;
    std::size_t last = 0;
    const std::optional<SampleError> error = readGames(file, [&](std::span<const Sample> game) {
        whole.games += last > 0 ? 1 : 0;
        whole.samples += last;
        last = game.size();
    });
    if (error)
        return *error;
    std::filesystem::resize_file(file, whole.samples * sizeof(Sample), failure);
    if (failure)
        return SampleError{SampleError::Reason::Unwritable, file};
    return whole;
}

} // namespace

Expected<std::uint64_t, SampleError> writeSelfPlay(SelfPlay& selfPlay, const SelfPlayRun& run,
                                                   const std::stop_token& stop,
                                                   const std::function<void(std::uint64_t)>& onProgress) {
    auto written = keepWholeGames(run.file);
    if (!written)
        return written.error();
    std::ofstream stream(run.file, std::ios::binary | std::ios::app);
    const std::uint64_t firstSeed = Random(run.seed).next();
    while (stream && written->samples < run.samples && !stop.stop_requested()) {
        const std::vector<Sample> game = selfPlay.playGame(Random(firstSeed + written->games).next());
        stream.write(reinterpret_cast<const char*>(game.data()),
                     static_cast<std::streamsize>(std::span(game).size_bytes()));
        ++written->games;
        written->samples += game.size();
        if (onProgress && written->games % 256 == 0)
            onProgress(written->samples);
    }
    if (!stream.flush())
        return SampleError{SampleError::Reason::Unwritable, run.file};
    return written->samples;
}

} // namespace shashki
