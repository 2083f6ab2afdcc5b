#include "learning/sample.h"

#include <fstream>
#include <vector>

namespace shashki {
namespace {

bool isPlausible(const Sample& sample) {
    const auto fits = [](std::uint32_t pieces) { return SquareSet(pieces).count() <= maxPiecesPerSide; };
    return sample.version() != 0 && (sample.white & sample.black) == 0 &&
           (sample.kings & ~(sample.white | sample.black)) == 0 && fits(sample.white) && fits(sample.black);
}

} // namespace

Sample Sample::of(const Position& position, Score score) {
    return {.white = position.pieces(Side::White).packed(),
            .black = position.pieces(Side::Black).packed(),
            .kings = position.kings().packed(),
            .points = static_cast<std::int16_t>(score.value()),
            .flags = static_cast<std::uint8_t>(position.toMove() == Side::Black ? BlackToMove : 0),
            .kind = static_cast<std::uint8_t>(currentVersion + 16 * static_cast<int>(position.variant()))};
}

std::uint64_t samplesIn(std::span<const std::filesystem::path> files) {
    std::uint64_t samples = 0;
    for (const std::filesystem::path& file : files) {
        std::error_code failure;
        const std::uintmax_t bytes = std::filesystem::file_size(file, failure);
        samples += failure ? 0 : bytes / sizeof(Sample);
    }
    return samples;
}

Expected<void, SampleError> readGames(const std::filesystem::path& file, Variant variant,
                                      const std::function<void(std::span<const Sample>)>& visit) {
    std::ifstream stream(file, std::ios::binary);
    std::vector<Sample> game;
    std::uint64_t number = 0;
    for (Sample sample; stream.read(reinterpret_cast<char*>(&sample), sizeof sample);) {
        ++number;
        if (!isPlausible(sample) || (number == 1 && !sample.has(Sample::StartsGame)))
            return SampleError{SampleError::Reason::NotSamples, file, number};
        if (sample.version() > Sample::currentVersion || sample.variant() > allVariants.back())
            return SampleError{SampleError::Reason::NewerVersion, file, number};
        if (sample.variant() != variant)
            return SampleError{SampleError::Reason::OtherVariant, file, number};
        if (sample.has(Sample::StartsGame) && !game.empty()) {
            visit(game);
            game.clear();
        }
        game.push_back(sample);
    }
    if (!stream.is_open() || stream.bad())
        return SampleError{SampleError::Reason::Unreadable, file};
    if (number == 0 && stream.gcount() > 0)
        return SampleError{SampleError::Reason::NotSamples, file};
    if (!game.empty())
        visit(game);
    return {};
}

} // namespace shashki
