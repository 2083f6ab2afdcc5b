#pragma once

#include "learning/sample.h"
#include "platform/random.h"
#include "search/engine.h"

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

} // namespace shashki
