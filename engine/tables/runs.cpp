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

std::optional<RunBlock> RunBlock::unpack(const PackedBlock& packed) {
    std::optional<RunBlock> block(std::in_place);
    const std::optional<std::size_t> size = decompressFrame(packed.frame, block->tokens_);
    if (!size)
        return std::nullopt;
    block->size_ = *size;
    RunState state;
    for (std::size_t line = 0; line < lines; ++line) {
        block->words_[line] = state.end | std::uint64_t{state.value} << 32 | std::uint64_t{state.other} << 40;
        const std::size_t end = std::min(*size, (line + 1) * lineTokens);
        for (std::size_t at = line * lineTokens; at < end; ++at)
            state.follow(block->tokens_[at]);
    }
    for (std::size_t word = 0; word < blockTokens / 8; ++word) {
        std::uint64_t bytes = 0;
        for (std::size_t byte = 0; byte < 8; ++byte)
            bytes |= std::uint64_t{block->tokens_[8 * word + byte]} << (8 * byte);
        block->words_[lines + word] = bytes;
    }
    if (state.end != packed.cells)
        block.reset();
    return block;
}

bool RunBlock::isSound(const PackedBlock& packed) {
    std::array<std::uint8_t, blockTokens> tokens;
    const std::optional<std::size_t> size = decompressFrame(packed.frame, tokens);
    std::uint64_t cells = 0;
    for (const std::uint8_t token : std::span(tokens).first(size.value_or(0)))
        cells += token < RunState::firstNaming ? runLengths[token % RunState::firstSwitch] : 0;
    return size && cells == packed.cells;
}

void RunReader::openBlockWith(std::uint64_t cell) {
    for (; !blocks_.empty() && blockEnd_ + blocks_.front().cells <= cell; blocks_ = blocks_.subspan(1))
        blockEnd_ += blocks_.front().cells;
    state_ = {};
    token_ = 0;
    if (const std::optional<RunBlock> block =
            blocks_.empty() ? std::nullopt : RunBlock::unpack(blocks_.front())) {
        block_ = *block;
        blockStart_ = blockEnd_;
        blockEnd_ += blocks_.front().cells;
        blocks_ = blocks_.subspan(1);
    } else {
        sound_ = false;
        blockStart_ = blockEnd_ = std::numeric_limits<std::int64_t>::max();
    }
}

void RunWriter::add(std::uint8_t value, std::uint64_t soonest, std::uint64_t latest) {
    while (closed_ + state_.end < soonest) {
        if (tokens_.size() + 2 > blockTokens)
            closeBlock();
        const std::uint64_t reached = closed_ + state_.end;
        const std::uint8_t length = lengthWithin(roundest(soonest - reached, latest - reached));
        if (value != state_.value && value != state_.other)
            put(RunState::firstNaming + value);
        put(value == state_.value ? length : RunState::firstSwitch + length);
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
    blocks_.push_back({state_.end, compressFrame(tokens_)});
    closed_ += state_.end;
    state_ = {};
    tokens_.clear();
}

} // namespace shashki
