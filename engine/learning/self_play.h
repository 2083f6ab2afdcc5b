#pragma once

#include "engine.h"
#include "random.h"
#include "sample.h"

namespace shashki {

/// Plays the engine against itself and labels the positions. Level games are nearly all drawn and
/// teach little, so each game has a partly random opening and some random slips.
class SelfPlay {
public:
    /// The tables of `engine`, if any, give the exact labels.
    SelfPlay(EngineOptions engine, int depth);

    /// The same `seed` gives the same game. Never empty.
    std::vector<Sample> playGame(std::uint64_t seed);

private:
    Line opening(Random& random);
    std::vector<Sample> playOn(Line game, Random& random);
    std::optional<Score> exactScore(const Position& position) const;

    Engine engine_;
    int depth_;
};

struct SelfPlayRun {
    std::filesystem::path file;
    std::uint64_t seed = 1;
    /// The run ends with the game that brings the file to this many samples.
    std::uint64_t samples = 0;
};

/// Fills the file, going on from where an earlier run with the same seed stopped. `onProgress` and
/// the result give the number of samples in it.
Expected<std::uint64_t, SampleError> writeSelfPlay(SelfPlay& selfPlay, const SelfPlayRun& run,
                                                   const std::stop_token& stop,
                                                   const std::function<void(std::uint64_t)>& onProgress);

} // namespace shashki
