#pragma once

#include "eval/network_inputs.h"

#include <algorithm>
#include <vector>

namespace shashki {

/// Numbers the patterns that a network has weights for: each formation of men in each window, and then
/// each king together with each other piece.
class Patterns {
public:
    static constexpr int maxWindows = 32;

    /// Those of one position. Left uninitialised: this is made for every evaluation.
    struct Found {
        alignas(64) std::array<std::uint16_t, maxWindows + squareCount * squareCount> numbers;
        int size;

        const std::uint16_t* begin() const { return numbers.data(); }
        const std::uint16_t* end() const { return numbers.data() + size; }
    };

    /// A square of a window, as a digit of its formations' numbers.
    struct Digit {
        Square square;
        /// What a man of the side to move adds to the number, and what an enemy man does; 0 where it would
        /// have been crowned.
        int own;
        int enemy;
    };

    struct Window {
        /// The number of the empty formation, and how many there are.
        int first;
        int count;
        /// The lowest first.
        std::vector<Digit> digits;
    };

    explicit Patterns(const NetworkShape& shape);

    int count() const { return count_; }
    const std::vector<Window>& windows() const { return windows_; }

    [[gnu::always_inline]] void find(const Position& position, Found& found) const {
        const std::uint64_t own = (position.own() - position.kings()).bits();
        const std::uint64_t enemy = (position.enemy() - position.kings()).bits();
        std::array<std::uint16_t, maxWindows> sums{};
#pragma GCC unroll 4
        for (int chunk = 0; chunk < chunks; ++chunk) {
            const Share& ours = shares_[placeOf(position.toMove(), false, chunk, own >> (chunk * chunkBits))];
            const Share& theirs =
                shares_[placeOf(position.toMove(), true, chunk, enemy >> (chunk * chunkBits))];
            for (int window = 0; window < maxWindows; ++window)
                sums[window] += ours.ofWindow[window] + theirs.ofWindow[window];
        }
        std::ranges::copy(sums, found.numbers.begin());
        found.size = windowCount_;
        if (position.kings().any() && count_ > formations_)
            addKings(position, found);
    }

private:
    /// The board is looked up two ranks at a time.
    static constexpr int chunkBits = 9;
    static constexpr int chunks = squareBits / chunkBits;

    /// What one side's men on two ranks add to the number of each window's formation.
    struct alignas(64) Share {
        std::array<std::uint16_t, maxWindows> ofWindow;
    };

    static constexpr std::size_t placeOf(Side toMove, bool enemy, int chunk, std::uint64_t men) {
        const std::size_t table =
            (static_cast<std::size_t>(toMove) * 2 + std::size_t{enemy}) * chunks + chunk;
        return table << chunkBits | (men & ((1U << chunkBits) - 1));
    }

    void addWindow(int file, int rank, int ranks);
    void addShare(Side toMove, bool enemy, Square square, int worth);
    void addKings(const Position& position, Found& found) const;

    std::vector<Window> windows_;
    std::vector<Share> shares_;
    int windowCount_ = 0;
    int formations_ = 0;
    int count_ = 0;
};

} // namespace shashki
