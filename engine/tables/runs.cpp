#include "tables/runs.h"

#include <limits>

namespace shashki {
namespace {

/// The longest of runLengths that is not above `cells`, by its number.
std::uint8_t lengthWithin(std::uint64_t cells) {
    static constexpr auto shortOnes = [] {
        std::array<std::uint8_t, 1024> numbers{};
        for (std::size_t length = 2; length < numbers.size(); ++length)
            numbers[length] = numbers[length - 1] + (runLengths[numbers[length - 1] + 1] == length ? 1 : 0);
        return numbers;
    }();
    if (cells < shortOnes.size())
        return shortOnes[cells];
    return static_cast<std::uint8_t>(std::ranges::upper_bound(runLengths, cells) - runLengths.begin() - 1);
}

/// The number from `least` to `most` with the fewest binary digits that matter.
std::uint64_t roundest(std::uint64_t least, std::uint64_t most) {
    return most & ~(std::bit_floor((least - 1) ^ most) - 1);
}

} // namespace

bool RunBlock::unpack(const PackedBlock& packed) {
    const std::optional<std::size_t> size =
        decompressFrame(packed.frame, {reinterpret_cast<std::uint8_t*>(&words_[lines]), blockTokens});
    size_ = size.value_or(0);
    RunState state;
    std::span<const std::uint8_t> left = tokens();
    for (std::size_t line = 0; line < lines; ++line) {
        words_[line] = state.asWord();
        const std::size_t count = std::min(lineTokens, left.size());
#pragma GCC unroll 8
        for (const std::uint8_t token : left.first(count))
            state.follow(token);
        left = left.subspan(count);
    }
    return size && state.end() == packed.cells;
}

void RunReader::openBlockWith(std::uint64_t cell) {
    for (; !blocks_.empty() && blockEnd_ + blocks_.front().cells <= cell; blocks_ = blocks_.subspan(1))
        blockEnd_ += blocks_.front().cells;
    state_ = {};
    token_ = 0;
    if (!blocks_.empty() && block_.unpack(blocks_.front())) {
        blockStart_ = blockEnd_;
        blockEnd_ += blocks_.front().cells;
        blocks_ = blocks_.subspan(1);
    } else {
        sound_ = false;
        blockStart_ = blockEnd_ = std::numeric_limits<std::int64_t>::max();
    }
}

void RunWriter::add(std::uint8_t value, std::uint64_t soonest, std::uint64_t latest) {
    while (closed_ + state_.end() < soonest) {
        if (tokens_.size() + 2 > blockTokens)
            closeBlock();
        const std::uint64_t reached = closed_ + state_.end();
        const std::uint8_t length = lengthWithin(roundest(soonest - reached, latest - reached));
        if (value != state_.value() && value != state_.other())
            put(RunState::firstNaming + value);
        put(value == state_.value() ? length : RunState::firstSwitch + length);
    }
}

std::vector<PackedBlock> RunWriter::finish() {
    closeBlock();
    return std::move(blocks_);
}

void RunWriter::put(std::uint8_t token) {
    tokens_.push_back(token);
    state_.follow(token);
}

void RunWriter::closeBlock() {
    blocks_.push_back({state_.end(), compressFrame(tokens_)});
    closed_ += state_.end();
    state_ = {};
    tokens_.clear();
}

} // namespace shashki
