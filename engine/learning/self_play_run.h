#pragma once

// A run of self-play into a file of samples, which can be stopped and taken up again.

#include "learning/self_play.h"

namespace shashki {

struct SelfPlayRun {
    std::filesystem::path file;
    std::uint64_t seed = 1;
    /// The run ends with the game that brings the file to this many samples.
    std::uint64_t samples = 0;
    /// Other files of samples, whose positions count as seen.
    std::vector<std::filesystem::path> avoid;
};

/// Fills the file, going on from where an earlier run with the same seed stopped. `onProgress` and
/// the result give the number of samples in it.
Expected<std::uint64_t, SampleError> writeSelfPlay(SelfPlay& selfPlay, const SelfPlayRun& run,
                                                   const std::stop_token& stop,
                                                   const std::function<void(std::uint64_t)>& onProgress);

} // namespace shashki
