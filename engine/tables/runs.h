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
class RunState {
public:
    /// Tokens below this lengthen the run; those from it on start a run of the other value.
    static constexpr std::uint8_t firstSwitch = 64;
    /// Tokens from this on cover no cell, but name the other value.
    static constexpr std::uint8_t firstNaming = 128;

    RunState() = default;
    explicit RunState(std::uint64_t word)
        : sum_(static_cast<std::uint32_t>(word)), values_{0, 0, static_cast<std::uint8_t>(word >> 32),
                                                          static_cast<std::uint8_t>(word >> 40)} {}
    std::uint64_t asWord() const {
        return sum_ | std::uint64_t{values_[2]} << 32 | std::uint64_t{values_[3]} << 40;
    }

    /// In the block, the cell after those that the tokens have covered.
    std::uint32_t end() const { return sum_ % turnBit; }
    std::uint8_t value() const { return values_[3 - turn()] % firstNaming; }
    std::uint8_t other() const { return values_[2 + turn()] % firstNaming; }

    /// It has no branch, which no predictor could learn, and waits for only one addition of the last call.
    void follow(std::uint8_t token) {
        sum_ += steps[token];
        values_[std::size_t{token} / firstNaming * 2 + turn()] = token;
    }

private:
    static constexpr std::uint32_t turnBit = 1U << 31;
    static_assert(std::uint64_t{runLengths.back()} * blockTokens < turnBit);
    static constexpr auto steps = [] {
        std::array<std::uint32_t, 256> byToken{};
        for (std::size_t token = 0; token < firstNaming; ++token)
            byToken[token] = runLengths[token % firstSwitch] + (token < firstSwitch ? 0 : turnBit);
        return byToken;
    }();

    /// Which of the two values is the other one.
    std::size_t turn() const { return sum_ / turnBit; }

    std::uint32_t sum_ = 0;
    /// The two values stand last. Tokens that name none are written before them, and never read.
    std::array<std::uint8_t, 4> values_{};
};

/// A block, unpacked for reading.
class RunBlock {
public:
    /// False unless the frame is sound and covers just the cells that it should.
    bool unpack(const PackedBlock& packed);

    std::span<const std::uint8_t> tokens() const {
        return {reinterpret_cast<const std::uint8_t*>(&words_[lines]), size_};
    }

    /// The block in words, for valueAt(): the state before each line of tokens, and then the tokens.
    static constexpr std::size_t lineTokens = 64;
    static constexpr std::size_t lines = blockTokens / lineTokens;
    using Words = std::array<std::uint64_t, lines + blockTokens / 8>;
    const Words& words() const { return words_; }

    /// `wordAt(n)` gives words()[n]. Whatever it gives, this ends and reads only within Words.
    template <typename WordAt>
    static std::uint8_t valueAt(std::uint32_t cell, WordAt wordAt) {
        // Counting has no chain of reads, as halving would, so the lines of memory arrive together.
        const auto startsBy = [&](std::size_t line) {
            return RunState(wordAt(line)).end() <= cell ? 1U : 0U;
        };
        constexpr std::size_t group = 8;
        std::size_t first = 0;
        for (std::size_t line = group; line < lines; line += group)
            first += group * startsBy(line);
        std::size_t found = first;
        for (std::size_t line = 1; line < group; ++line)
            found += startsBy(first + line);

        RunState state(wordAt(found));
        for (std::size_t word = 0; word < lineTokens / 8; ++word) {
            const std::uint64_t tokens = wordAt(lines + found * (lineTokens / 8) + word);
#pragma GCC unroll 8
            for (const std::uint8_t token : std::bit_cast<std::array<std::uint8_t, 8>>(tokens)) {
                state.follow(token);
                if (state.end() > cell)
                    return state.value();
            }
        }
        return state.value();
    }

private:
    Words words_{};
    std::size_t size_ = 0;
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
        return state_.value();
    }
    /// The cells from that one up to this have the same value.
    std::uint64_t runEnd() const { return blockStart_ + state_.end(); }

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
