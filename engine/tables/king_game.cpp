#include "tables/king_game.h"

#include "tables/wide_vectors.h"

#include <limits>
#include <utility>

namespace shashki {
namespace {

/// Clause 7.2.5.
constexpr int countedPlies = 30;

/// The step of a man, from consecutive rows of a band to consecutive rows of a tile.
template <typename Cells>
struct ManStep {
    std::uint32_t row;
    std::uint32_t rows;
    /// In the first strip.
    const Cells* ends;
    std::size_t stride;
};

template <typename Cells>
std::vector<ManStep<Cells>> menStepsOf(const TileSide<Cells>& side, ArmyRange rows, std::uint32_t strip) {
    std::vector<ManStep<Cells>> steps;
    const auto add = [&](std::uint32_t row, std::uint32_t count, const TileSet<Cells>& tiles,
                         std::uint32_t end) {
        const Tile<Cells>& tile = *tiles.holding(end, strip);
        steps.push_back({row, count, &tile.at(end, strip), tile.stride()});
    };
    const auto kingSets = static_cast<std::uint32_t>(side.own.order().kings().size());
    SquareSet lastMen;
    for (std::uint32_t row = 0; row < rows.size; ++row) {
        const Army army = side.own.at(rows.first + row);
        if (army.men.empty())
            continue;
        // A step that does not crown is the same for all placements of the kings.
        const bool isNew = std::exchange(lastMen, army.men) != army.men && !side.own.isLoneMan();
        for (const Square man : isNew ? army.men : army.men& rankSquares(lastManRank)) {
            const SquareSet from(man);
            const SquareSet ahead = from.shifted(Direction::UpLeft) | from.shifted(Direction::UpRight);
            for (const Square square : (ahead & SquareSet::board()) - army.men) {
                const SquareSet to(square);
                if (rankOf(man) < lastManRank)
                    add(row - combinationOf(army.kings).rank(), kingSets, *side.stepped,
                        side.own.numberOf({army.men ^ from ^ to, {}}));
                else if (!army.kings.contains(square))
                    add(row, 1, *side.crowned,
                        side.crowned->rows().numberOf({army.men ^ from, army.kings | to}));
            }
        }
    }
    return steps;
}

void addToStats(std::span<const Planes<1>> values, SliceStats& stats) {
    std::array<std::uint64_t, Planes<1>::count> reaching{};
    for (const Planes<1>& cells : values)
        for (std::size_t plane = 1; plane < reaching.size(); ++plane)
            reaching[plane] += std::popcount(cells.plane(plane));
    stats.wins += reaching[2];
    stats.draws += reaching[1] - reaching[2];
    stats.winsInTheoryOnly += reaching[2] - reaching[3];
}

void addToStats(std::span<const Planes<2>> values, SliceStats& stats) {
    using Lengths = Sliced<PackedResult>;
    // A move into the slowest win is the best of the moves that lose.
    Planes<2> slowest;
    for (const Planes<2>& cells : values) {
        const Planes<2> move = Lengths::oneMoveEarlier(cells);
        slowest.improve(move.only(~move.plane(Lengths::digits - 1)));
    }
    for (int lane = 0; lane < static_cast<int>(laneCount); ++lane)
        stats.longestWin =
            std::max(stats.longestWin, Lengths::at(slowest, lane).pliesIn(stats.material.variant) - 1);
}

} // namespace

template <typename Worth>
void KingGame<Worth>::solve(std::array<TileSide<Cells>*, 2> sides, std::array<const BandMoves*, 2> bands,
                            std::array<SliceStats*, 2> stats, const std::stop_token& stop) {
    variant_ = stats[0]->material.variant;
    for (std::size_t at = 0; at < turns_.size(); ++at) {
        Turn& turn = turns_[at];
        turn.side = sides[at];
        turn.moves = bands[at];
        turn.rows = bands[at]->band().range;
        turn.columns = bands[1 - at]->band().range;
    }
    // A side without kings has its values at once, so it goes first.
    const std::size_t leader = sides[1]->own.movesWithinBands() ? 0 : 1;
    Turn& first = turns_[leader];
    Turn& second = turns_[1 - leader];
    constexpr int endless = std::numeric_limits<int>::max();

    if constexpr (Worth::layer == Layer::Lengths) {
        play(first, second, 1, endless, stop);
    } else if (!play(first, second, 1, countedPlies, stop)) {
        // That gave the count's values to the side that was looked at last. The other needs a game of its
        // own.
        std::vector<Cells> counted = std::move(second.values);
        play(second, first, 1, countedPlies, stop);
        second.values = std::move(counted);
        onWideVectors([&] { publishAll(second, first); });
        play(second, first, countedPlies + 1, endless, stop);
    }
    for (std::size_t at = 0; at < turns_.size(); ++at)
        onWideVectors([&] { conclude(turns_[at], *stats[at]); });
}

/// Looks at one side in the odd plies and at the other in the even ones. True if the values came to rest.
template <typename Worth>
bool KingGame<Worth>::play(Turn& odd, Turn& even, int from, int to, const std::stop_token& stop) {
    if (from == 1) {
        for (Turn& turn : turns_)
            onWideVectors([&] { prepare(turn); });
        if (odd.side->own.movesWithinBands())
            onWideVectors([&] { publishAll(even, odd); });
    }
    for (int ply = from; ply <= to; ++ply) {
        const Look later = from == 1 ? Look::Again : Look::InTheory;
        bool changed = false;
        onWideVectors([&] {
            changed =
                look(ply % 2 == 1 ? odd : even, ply % 2 == 1 ? even : odd, ply <= 2 ? Look::First : later);
        });
        if ((!changed && ply > from) || stop.stop_requested())
            return true;
    }
    return false;
}

/// Finds the ways out, and the values when the count has run out: only a side with no move has not drawn.
template <typename Worth>
void KingGame<Worth>::prepare(Turn& turn) {
    const std::size_t size = std::size_t{turn.rows.size} * turn.columns.strips();
    turn.values.resize(size);
    turn.real.resize(size);
    turn.quiet.resize(size);
    turn.news.assign(size / laneCount, 0);
    turn.open.resize(turn.columns.strips());
    const Cells drawn = Sliced<Worth>::filled(Worth::draw());
    const Cells noMove = Sliced<Worth>::filled(Worth::ofNoMove(variant_));
    const Force force = turn.side->own.force();

    for (std::uint32_t strip = 0; strip < turn.columns.strips(); ++strip) {
        const std::uint32_t number = turn.columns.firstStrip() + strip;
        reach_.setAgainst(turn.side->opposing, number, force);
        if (turn.side->own.movesWithinBands())
            findOpenRays(turn.side->opposing.vacancies(number), turn.open[strip]);
        Cells* waysOut = &turn.side->waysOut.at(turn.rows.first, number);
        for (std::uint32_t row = 0; row < turn.rows.size; ++row) {
            const auto [real, quiet, stuck] = reach_.of(turn.moves->raysOf(row));
            const std::size_t at = std::size_t{strip} * turn.rows.size + row;
            turn.real[at] = real;
            turn.quiet[at] = quiet;
            turn.values[at] = drawn.only(real & ~stuck) | noMove.only(stuck);
            waysOut[row] = waysOut[row].only(real & ~quiet) | noMove.only(stuck);
        }
    }
    if (force.men > 0)
        addMenSteps(turn);
}

/// A step onto a piece leads to a cell that is no position, which has the worst value.
template <typename Worth>
void KingGame<Worth>::addMenSteps(Turn& turn) {
    const std::vector<ManStep<Cells>> steps = menStepsOf(*turn.side, turn.rows, turn.columns.firstStrip());
    for (std::uint32_t strip = 0; strip < turn.columns.strips(); ++strip) {
        Cells* waysOut = &turn.side->waysOut.at(turn.rows.first, turn.columns.firstStrip() + strip);
        const Lanes* quiet = &turn.quiet[std::size_t{strip} * turn.rows.size];
        for (const ManStep<Cells> step : steps) {
            const Cells* ends = step.ends + strip * step.stride;
            for (std::uint32_t at = 0; at < step.rows; ++at)
                waysOut[step.row + at].improve(ends[at].only(quiet[step.row + at]));
        }
    }
}

/// One ply more for one side. True if a value changed.
template <typename Worth>
bool KingGame<Worth>::look(Turn& turn, Turn& other, Look kind) {
    if (kind != Look::First && !turn.side->own.movesWithinBands())
        return false;
    bool changed = false;
    for (std::uint32_t strip = 0; strip < turn.columns.strips(); ++strip) {
        markRows(turn, strip, kind);
        const Cells* ends = &other.side->solved->at(turn.rows.first, turn.columns.firstStrip() + strip);
        for (std::uint32_t row = 0; row < turn.rows.size; row += laneCount) {
            const bool changes = lookAtPatch(turn, strip, row, ends, kind) != 0;
            if (changes || kind == Look::First)
                publish(turn, other, strip, row);
            changed |= changes;
        }
    }
    return changed;
}

/// Marks the rows with a move to one that has changed, or all if that is quicker.
template <typename Worth>
void KingGame<Worth>::markRows(Turn& turn, std::uint32_t strip, Look kind) {
    const std::span<Lanes> news =
        std::span(turn.news).subspan(std::size_t{strip} * turn.rows.strips(), turn.rows.strips());
    std::uint32_t count = 0;
    for (const Lanes rows : news)
        count += std::popcount(rows);
    const bool all = kind == Look::First || count > (turn.side->own.isLoneMan() ? 0 : turn.rows.size / 8);
    marked_.assign(news.size(), all ? allLanes : 0);
    for (std::uint32_t patch = 0; !all && patch < news.size(); ++patch)
        forEachLane(news[patch], [&](std::uint32_t row) {
            for (const BandMoves::KingMove move : turn.moves->kingMovesOf(patch * laneCount + row))
                marked_[move.row / laneCount] |= Lanes{1} << move.row % laneCount;
        });
    std::ranges::fill(news, 0);
}

/// Gives the marked rows of a patch the best of their moves. Returns the lanes in which a value changed.
template <typename Worth>
Lanes KingGame<Worth>::lookAtPatch(Turn& turn, std::uint32_t strip, std::uint32_t firstRow, const Cells* ends,
                                   Look kind) {
    const std::size_t first = std::size_t{strip} * turn.rows.size + firstRow;
    Cells* values = &turn.values[first];
    const Lanes* quiet = &turn.quiet[first];
    const Cells* waysOut =
        &turn.side->waysOut.at(turn.rows.first + firstRow, turn.columns.firstStrip() + strip);
    const OpenRays& open = turn.open[strip];
    Lanes unsettled = marked_[firstRow / laneCount];
    if (kind != Look::First)
        forEachLane(unsettled, [&](std::uint32_t row) {
            unsettled ^= Lanes{(quiet[row] & ~Sliced<Worth>::settled(values[row])) == 0} << row;
        });

    Lanes changed = 0;
    forEachLane(unsettled, [&](std::uint32_t row) {
        Cells byKings;
        for (const BandMoves::KingMove move : turn.moves->kingMovesOf(firstRow + row))
            byKings.improve(ends[move.row].only(open[move.ray]));
        Cells best = waysOut[row];
        best.improve(byKings.only(quiet[row]));
        if constexpr (Worth::layer == Layer::Results)
            if (kind == Look::InTheory)
                best = Sliced<Worth>::joined(best, values[row]);
        changed |= best.differsFrom(values[row]);
        values[row] = best;
    });
    return changed;
}

/// Puts a patch into the tile, turned round for the other side to move into.
template <typename Worth>
void KingGame<Worth>::publish(const Turn& turn, Turn& other, std::uint32_t strip, std::uint32_t firstRow) {
    const std::size_t first = std::size_t{strip} * turn.rows.size + firstRow;
    for (std::uint32_t row = 0; row < laneCount; ++row)
        patch_[row] = Sliced<Worth>::oneMoveEarlier(turn.values[first + row]).only(turn.real[first + row]);
    transpose(patch_);
    Cells* cells = &turn.side->solved->at(turn.columns.first + strip * laneCount,
                                          (turn.rows.first + firstRow) / laneCount);
    Lanes news = 0;
    for (std::uint32_t row = 0; row < laneCount; ++row) {
        news |= Lanes{patch_[row].differsFrom(cells[row]) != 0} << row;
        cells[row] = patch_[row];
    }
    other.news[std::size_t{firstRow / laneCount} * other.rows.strips() + strip] |= news;
}

template <typename Worth>
void KingGame<Worth>::publishAll(const Turn& turn, Turn& other) {
    for (std::uint32_t strip = 0; strip < turn.columns.strips(); ++strip)
        for (std::uint32_t row = 0; row < turn.rows.size; row += laneCount)
            publish(turn, other, strip, row);
}

template <typename Worth>
void KingGame<Worth>::conclude(const Turn& turn, SliceStats& stats) {
    addToStats(turn.values, stats);
    // Four strips are turned round at once, a plane each.
    Patch<Planes<1>> patch;
    for (std::uint32_t first = 0; first < turn.columns.strips(); first += Planes<1>::count) {
        const std::uint32_t strips = std::min<std::uint32_t>(Planes<1>::count, turn.columns.strips() - first);
        for (std::uint32_t firstRow = 0; firstRow < turn.rows.size; firstRow += laneCount) {
            for (std::uint32_t at = 0; at < strips * laneCount; ++at)
                patch[at % laneCount].fours[0][at / laneCount] =
                    turn.quiet[std::size_t{first + at / laneCount} * turn.rows.size + firstRow +
                               at % laneCount];
            transpose(patch);
            Lanes* quiet = &turn.side->quiet.at(turn.columns.first + first * laneCount,
                                                (turn.rows.first + firstRow) / laneCount);
            for (std::uint32_t at = 0; at < strips * laneCount; ++at)
                quiet[at] = patch[at % laneCount].plane(at / laneCount);
        }
    }
}

template class KingGame<Standing>;
template class KingGame<PackedResult>;

} // namespace shashki
