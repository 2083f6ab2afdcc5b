#pragma once

// What the armies of a band can do, set against a strip of opposing armies. The builder knows the moves only
// from here and from capture_solver.cpp, and takes nothing from the move generator, which checks it.

#include "tables/army_table.h"

namespace shashki {

/// Up the board first.
inline constexpr std::array fourDirections{Direction::UpLeft, Direction::UpRight, Direction::DownLeft,
                                           Direction::DownRight};

/// A *ray* is a square, a direction, and how many squares of that diagonal are taken, from none to all.
inline constexpr std::size_t rayCount = 408;

/// For each ray, the lanes in which its squares are vacant.
using OpenRays = std::array<Lanes, rayCount>;
void findOpenRays(const Vacancies& vacant, OpenRays& open);

/// How one army stands against a strip.
struct Prospects {
    /// The lanes that are positions.
    Lanes real;
    /// Those of them with no capture to make.
    Lanes quiet;
    /// Those of them with no move at all.
    Lanes stuck;
};

/// What a king or a man can do against a strip, by the ray that its own side leaves it.
class StripReach {
public:
    /// The rays of men follow those of kings. The last stands for an army that does not exist.
    static constexpr std::size_t noArmy = 2 * rayCount;

    void setAgainst(const ArmyTable& opponents, std::uint32_t strip, Force movers);

    Prospects of(std::span<const std::uint16_t> rays) const {
        Planes<1> all;
        for (const std::uint16_t ray : rays)
            all = all | reach_[ray];
        const Lanes real = real_ & ~all.plane(Overlaps);
        const Lanes quiet = real & ~all.plane(Captures);
        return {real, quiet, quiet & ~all.plane(Steps)};
    }

private:
    enum Plane : std::uint8_t { Captures, Steps, Overlaps };

    std::array<Planes<1>, noArmy + 1> reach_;
    Lanes real_ = 0;
};

class BandMoves {
public:
    struct KingMove {
        /// The army that it leads to, counted from the band's first.
        std::uint32_t row : 22;
        std::uint32_t ray : 10;
    };

    BandMoves() = default;
    BandMoves(const ArmyTable& armies, const ArmyTable::Band& band, bool withKingMoves);

    const ArmyTable::Band& band() const { return band_; }

    /// For StripReach. Rows count from the band's first army.
    std::span<const std::uint16_t> raysOf(std::uint32_t row) const {
        return std::span(rays_).subspan(row * raysPerArmy_, raysPerArmy_);
    }
    /// Those that the army's own pieces allow. Each can be taken back by another, but for the steps of
    /// a lone man, which are listed here too.
    std::span<const KingMove> kingMovesOf(std::uint32_t row) const {
        return std::span(kingMoves_).subspan(firstMoves_[row], firstMoves_[row + 1] - firstMoves_[row]);
    }

private:
    void addSteps(const ArmyTable& armies, Square man);
    void addPiece(const Army& army, Square square, std::optional<std::uint32_t> firstWithMen);

    ArmyTable::Band band_{};
    std::size_t raysPerArmy_ = 0;
    std::vector<std::uint16_t> rays_;
    std::vector<KingMove> kingMoves_;
    std::vector<std::uint32_t> firstMoves_{0};
};

} // namespace shashki
