#pragma once

#include "platform/expected.h"
#include "platform/random.h"
#include "rules/position.h"
#include "rules/score.h"

#include <filesystem>
#include <functional>
#include <span>

namespace shashki {

/// One position of a self-play game with its labels: 16 bytes, as it stands in a file. A file is its
/// games' samples in order and nothing else, so files can be concatenated.
struct Sample {
    static constexpr std::uint8_t currentVersion = 1;

    enum Flag : std::uint8_t {
        StartsGame = 1,
        BlackToMove = 2,
        /// The score comes from the endgame tables.
        Exact = 4,
        /// A random move, or the end of the record, comes before the next sample: what follows says
        /// nothing about this position.
        EndsRun = 8,
        /// The game's result for the side to move; neither for a draw.
        Won = 16,
        Lost = 32,
    };

    /// SquareSet::packed().
    std::uint32_t white = 0;
    std::uint32_t black = 0;
    std::uint32_t kings = 0;
    /// For the side to move.
    std::int16_t points = 0;
    std::uint8_t flags = 0;
    /// The version in the low four bits, and the variant in the high four.
    std::uint8_t kind = currentVersion;

    static Sample of(const Position& position, Score score);

    int version() const { return kind % 16; }
    Variant variant() const { return static_cast<Variant>(kind / 16); }
    bool has(Flag flag) const { return (flags & flag) != 0; }
    Side toMove() const { return has(BlackToMove) ? Side::Black : Side::White; }
    Score score() const { return Score(points); }
    Position position() const {
        return {SquareSet::fromPacked(white), SquareSet::fromPacked(black), SquareSet::fromPacked(kings),
                toMove(), variant()};
    }

    bool operator==(const Sample&) const = default;
};

static_assert(sizeof(Sample) == 16);

/// The position as the side to move sees it: the network knows no colours.
constexpr Position asWhite(const Position& position) {
    return position.toMove() == Side::White ? position : position.mirrored();
}

/// Of the pieces, whoever is to move. Quicker than keyOf() for a position that comes from a file.
constexpr std::uint64_t hashOf(const Position& position) {
    return Random(Random(Random(position.own().bits()).next() ^ position.enemy().bits()).next() ^
                  position.kings().bits())
        .next();
}

struct SampleError {
    enum class Reason : std::uint8_t { Unreadable, Unwritable, NotSamples, NewerVersion, OtherVariant };

    Reason reason;
    std::filesystem::path file;
    /// Of the sample at fault, from 1; 0 if it is the file as a whole.
    std::uint64_t sample = 0;
    /// What the system said of a failed write.
    std::error_code cause;
};

/// How many samples the files have room for. One that cannot be read counts as empty.
std::uint64_t samplesIn(std::span<const std::filesystem::path> files);

/// Calls `visit` with each game of a file, which must be of `variant`. Less than a sample at the end, as a
/// killed run leaves it, is passed over.
Expected<void, SampleError> readGames(const std::filesystem::path& file, Variant variant,
                                      const std::function<void(std::span<const Sample>)>& visit);

} // namespace shashki
