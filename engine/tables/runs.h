#pragma once

// Cells with equal values, as runs. A run is written as one or more tokens, a byte each, and a block is a few
// thousand tokens. docs/tables.md gives the format.

#include "tables/frame.h"

#include <algorithm>
#include <array>
#include <bit>

namespace shashki {

inline constexpr std::size_t blockTokens = 3584;

/// A block as a file holds it.
struct PackedBlock {
    std::uint64_t cells = 0;
    Frame frame;
};

/// The lengths that one token can give a run: every one at first, and ever fewer after that.
inline constexpr auto runLengths = [] {
    std::array<std::uint32_t, 64> lengths{};
    std::uint32_t length = 0;
    for (std::uint32_t& each : lengths)
        each = length += std::max(1U, std::bit_floor(length) / (length < 128 ? 8 : 2));
    return lengths;
}();

/// Follows the tokens of a block. It remembers two values, as runs mostly alternate between two.
struct RunState {
    /// Tokens below this lengthen the run; those from it on start a run of the other value.
    static constexpr std::uint8_t firstSwitch = 64;
    /// Tokens from this on cover no cell, but name the other value.
    static constexpr std::uint8_t firstNaming = 128;

    /// In the block, the cell after those that the tokens have covered.
    std::uint32_t end = 0;
    std::uint8_t value = 0;
    std::uint8_t other = 0;

    /// By masks, as no predictor could learn the branches.
    void follow(std::uint8_t token) {
        const unsigned names = 0U - token / firstNaming;
        const unsigned switches = (0U - token / firstSwitch % 2) & ~names;
        const unsigned exchanged = (value ^ other) & switches;
        end += runLengths[token % firstSwitch] & ~names;
        value = static_cast<std::uint8_t>(value ^ exchanged);
        other = static_cast<std::uint8_t>(((other ^ exchanged) & ~names) | (token % firstNaming & names));
    }
};

/// A block, unpacked for reading.
class RunBlock {
public:
    /// Nothing unless the frame is sound and covers just the cells that it should.
    static std::optional<RunBlock> unpack(const PackedBlock& packed);

    /// Whether it could be unpacked, which is quicker to tell.
    static bool isSound(const PackedBlock& packed);

    std::span<const std::uint8_t> tokens() const { return std::span(tokens_).first(size_); }

    /// The block in words, for valueAt(): the state before each line of tokens, and then the tokens.
    static constexpr std::size_t lineTokens = 64;
    static constexpr std::size_t lines = blockTokens / lineTokens;
    using Words = std::array<std::uint64_t, lines + blockTokens / 8>;
    const Words& words() const { return words_; }

    /// `wordAt(n)` gives words()[n]. Whatever it gives, this ends and reads only within Words.
    template <typename WordAt>
    static std::uint8_t valueAt(std::uint32_t cell, WordAt wordAt) {
        std::size_t line = 0;
        for (std::size_t step = std::bit_floor(lines); step > 0; step /= 2)
            if (line + step < lines && static_cast<std::uint32_t>(wordAt(line + step)) <= cell)
                line += step;
        const std::uint64_t start = wordAt(line);
        RunState state{static_cast<std::uint32_t>(start), static_cast<std::uint8_t>(start >> 32),
                       static_cast<std::uint8_t>(start >> 40)};
        for (std::size_t at = line * lineTokens; at < (line + 1) * lineTokens && state.end <= cell; ++at)
            state.follow(static_cast<std::uint8_t>(wordAt(lines + at / 8) >> (8 * (at % 8))));
        return state.value;
    }

private:
    std::array<std::uint8_t, blockTokens> tokens_{};
    std::size_t size_ = 0;
    Words words_{};
};

/// Reads the cells of consecutive blocks, forwards.
class RunReader {
public:
    explicit RunReader(std::span<const PackedBlock> blocks) : blocks_(blocks) {}

    /// `cell` is not below the last one that was asked for.
    std::uint8_t valueAt(std::uint64_t cell) {
        if (cell >= blockEnd_)
            openBlockWith(cell);
        while (runEnd() <= cell)
            state_.follow(block_.tokens()[token_++]);
        return state_.value;
    }
    /// The cells from that one up to this have the same value.
    std::uint64_t runEnd() const { return blockStart_ + state_.end; }

    /// False once a block was damaged or missing. From there on all values are zero.
    bool isSound() const { return sound_; }

private:
    void openBlockWith(std::uint64_t cell);

    std::span<const PackedBlock> blocks_;
    RunBlock block_;
    std::uint64_t blockStart_ = 0;
    std::uint64_t blockEnd_ = 0;
    std::size_t token_ = 0;
    RunState state_;
    bool sound_ = true;
};

/// Packs runs into blocks.
class RunWriter {
public:
    /// The next run has `value`, and may end anywhere from the cell `soonest` to `latest`, as the cells
    /// between do not matter. The writer picks the end that is cheapest to store.
    void add(std::uint8_t value, std::uint64_t soonest, std::uint64_t latest);

    std::vector<PackedBlock> finish();

private:
    void put(std::uint8_t token);
    void closeBlock();

    std::vector<PackedBlock> blocks_;
    std::vector<std::uint8_t> tokens_;
    RunState state_;
    /// The cells of the blocks that are closed.
    std::uint64_t closed_ = 0;
};

} // namespace shashki
