// A capture changes both armies, so it is no operation on rows. Here the army that loses pieces is taken one
// at a time, and so is the square of the piece that captures. The lanes are 64 placements of the mover's
// *other* pieces, which can only be in the way. So just the captures that exist are followed, each for 64
// positions.
//
// Squares are as the army that loses pieces sees them.

#include "tables/capture_solver.h"

#include "tables/band_moves.h"
#include "tables/capture_inputs.h"
#include "tables/wide_vectors.h"

#include <mutex>

namespace shashki {
namespace {

constexpr std::uint32_t noRow = ~std::uint32_t{0};
using RowsOfLanes = std::array<std::uint32_t, laneCount>;

/// `others` with one more piece on a square as the opponent names it, if that is an army.
std::optional<Army> withPiece(const Army& others, Kind kind, Square square) {
    const SquareSet piece(rotated(square));
    if ((piece & (others.men | others.kings)).any())
        return std::nullopt;
    if (kind == Kind::King)
        return Army{others.men, others.kings | piece};
    if ((piece & crowningRank(Side::White)).any())
        return std::nullopt;
    return Army{others.men | piece, others.kings};
}

/// Follows the captures of one batch of bystanders. A `Choice` is the worth of a capture, and where the
/// longest is compulsory, above that how many pieces it takes.
template <typename Worth, typename Choice>
class CaptureSearch {
public:
    using Cells = CellsOf<Worth>;

    CaptureSearch(const CaptureOutcomes<Cells>& outcomes, const ArmyTable& movers, const ArmyTable& victims,
                  Variant variant)
        : outcomes_(outcomes), movers_(movers), victims_(victims),
          crownsInPassing_(variantRules[variant].crownsInPassing),
          allTaken_(Sliced<Worth>::filled(Worth::ofNoMove(variant).oneMoveEarlier())),
          patchAt_(std::size_t{outcomes.strips} * 2 * squareBits), choices_(squareBits) {}

    /// `rows` are the armies that the tile has.
    void begin(const Bystanders& bystanders, ArmyRange rows) {
        bystanders_ = &bystanders;
        free_.fill(allLanes);
        for (std::size_t lane = 0; lane < bystanders.armies.size(); ++lane)
            for (const Square square : bystanders.armies[lane].men | bystanders.armies[lane].kings)
                free_[bitOf(rotated(square))] ^= Lanes{1} << lane;
        listed_ = {};
        startLanes_ = {};
        for (const Square square : bystanders.starts) {
            const RowsOfLanes& all = rowsWith(movers_, false, square);
            for (std::uint32_t lane = 0; lane < laneCount; ++lane)
                startLanes_[bitOf(square)] |= Lanes{all[lane] - rows.first < rows.size} << lane;
        }
        for (const std::size_t key : patchKeys_)
            patchAt_[key] = 0;
        patchKeys_.clear();
    }

    /// Finds the captures against a strip, and improves `best` by them.
    void solve(std::uint32_t strip, Matrix<Choice>& best, std::mutex& guard) {
        found_ = {};
        forEachLane(victims_.real(strip),
                    [&](std::uint32_t lane) { captureFrom(victims_.at(strip * laneCount + lane), lane); });
        for (const Square square : found_)
            transpose(choices_[bitOf(square)]);
        // The next strip needs the same rows.
        const std::size_t ahead = (strip + 1) * laneCount < best.columns().end() ? best.stride() : 0;
        const std::scoped_lock lock(guard);
        for (const Square square : found_) {
            Patch<Choice>& choices = choices_[bitOf(square)];
            const RowsOfLanes& rows = rows_[0][bitOf(square)];
            forEachLane(startLanes_[bitOf(square)], [&](std::uint32_t lane) {
                Choice& cells = best.at(rows[lane], strip);
                __builtin_prefetch(&cells + ahead);
                cells.improve(choices[lane]);
            });
            choices.fill({});
        }
    }

private:
    /// A jump that can be made in some lanes, as far as its first landing square.
    struct Jump {
        int victim;
        int step;
        Lanes lanes;
        /// The pieces that have not been jumped, after this one.
        SquareSet left;
        bool flies;
    };

    /// `bit` may be up to a step off the board.
    static bool has(SquareSet squares, int bit) { return (squares.bits() >> (bit & 63) & 1) != 0; }
    static SquareSet only(int bit) { return SquareSet(static_cast<Square>(bit)); }

    void captureFrom(const Army& army, std::uint32_t lane) {
        army_ = army;
        const SquareSet pieces = army.men | army.kings;
        vacant_ = SquareSet::board() - pieces;
        const bool flies = bystanders_->capturer == Kind::King;
        const SquareSet behind = flies ? vacant_ : vacant_ & bystanders_->starts;
        // The victims of all four directions in one word each, so that a single loop serves a pair.
        for (const Direction up : {Direction::UpLeft, Direction::UpRight}) {
            const auto down = static_cast<Direction>(-static_cast<int>(up));
            const Lanes upwards = (pieces & behind.shifted(up) & vacant_.shifted(down)).bits();
            const Lanes downwards = (pieces & behind.shifted(down) & vacant_.shifted(up)).bits();
            // No piece on the first or the last rank can be jumped.
            forEachLane(upwards | downwards << 28, [&](std::uint32_t bit) {
                const int victim = static_cast<int>(bit < 32 ? bit : bit - 28);
                const int step = static_cast<int>(bit < 32 ? up : down);
                offer(victim, step, lane,
                      follow({victim, step, free_[victim + step], pieces - only(victim), flies}));
            });
        }
    }

    /// A king's capture is the same from each square behind its first victim.
    void offer(int victim, int step, std::uint32_t lane, const Choice& choice) {
        Lanes open = allLanes;
        int start = victim - step;
        do {
            choices_[start][lane].improve(choice.only(open));
            found_ |= only(start);
            open &= free_[start];
            start -= step;
        } while (bystanders_->capturer == Kind::King && has(vacant_, start));
    }

    /// The best of the captures that begin with `first`.
    Choice follow(const Jump& first) {
        Choice best;
        waiting_ = 0;
        for (Jump jump = first;; jump = jumps_[--waiting_]) {
            land(jump, best);
            if (waiting_ == 0)
                return best;
        }
    }

    void land(const Jump& jump, Choice& best) {
        const int first = jump.victim + jump.step;
        const bool onLastRank = has(crowningRank(Side::Black), first);
        const bool flies = jump.flies || (onLastRank && crownsInPassing_);
        int last = first;
        Lanes onward = 0;
        for (Lanes lanes = jump.lanes;; last += jump.step, lanes &= free_[last]) {
            const int across = 9 - std::abs(jump.step);
            onward |= jumpOn(last, across, lanes, jump.left, flies) |
                      jumpOn(last, -across, lanes, jump.left, flies);
            if (!jump.flies || !has(vacant_, last + jump.step)) {
                onward |= jumpOn(last, jump.step, lanes, jump.left, flies);
                break;
            }
        }
        // A king has to pick a landing square from which it goes on, if there is one.
        Lanes lanes = jump.lanes & ~onward;
        const bool crowns = bystanders_->capturer == Kind::Man && (flies || onLastRank);
        if (lanes != 0)
            finish(jump, last, lanes, crowns, best);
    }

    /// Notes the jump that the piece on `from` has along `step`, and gives the lanes in which it has it.
    Lanes jumpOn(int from, int step, Lanes lanes, SquareSet left, bool flies) {
        int victim = from + step;
        const SquareSet ahead = diagonalsAhead[from][step + 5];
        if ((ahead & left).empty())
            return 0;
        for (; flies && has(vacant_, victim); victim += step)
            lanes &= free_[victim];
        // Pieces that have been jumped stay until the move ends: they are neither vacant nor left.
        if (!has(left, victim) || !has(vacant_, victim + step))
            return 0;
        lanes &= free_[victim + step];
        jumps_[waiting_++] = {victim, step, lanes, left - only(victim), flies};
        return lanes;
    }

    /// The capture ends on a square from the jump's first landing to `last`.
    void finish(const Jump& jump, int last, Lanes lanes, bool crowns, Choice& best) {
        const Combination men = combinationOf(army_.men & jump.left);
        const Combination kings = combinationOf(army_.kings & jump.left);
        Cells worth = allTaken_.only(lanes);
        if (jump.left.any()) {
            const auto& rest = outcomes_.rests[men.size()][kings.size()];
            const std::uint32_t number =
                rest.armies->firstWith(rest.armies->order().placeOf(men)) + kings.rank();
            worth = {};
            Lanes open = lanes;
            for (int landing = jump.victim; landing != last;) {
                landing += jump.step;
                open &= free_[landing];
                worth.improve(outcomeAt(rest, crowns, landing, number).only(open));
            }
        }
        Choice choice;
        std::ranges::copy(worth.fours, choice.fours.begin());
        if constexpr (Choice::count > Cells::count) {
            // Four pieces need not be told from five: taking all five is the best move anyway.
            const Lanes taken = victims_.force().pieces() - men.size() - kings.size();
            choice.fours.back() = FourPlanes(FourPlanes{0, 1, 2, 3} < taken) & lanes;
        }
        best.improve(choice);
    }

    /// For each lane, the worth of ending on `landing` against the army with this number.
    Cells outcomeAt(const typename CaptureOutcomes<Cells>::Rest& rest, bool crowns, int landing,
                    std::uint32_t number) {
        const std::uint32_t strip = number / laneCount;
        // A lone piece has one lane, which is not worth turning a patch round for.
        if (bystanders_->armies.size() == 1) {
            const std::uint32_t row =
                rowsWith(rest.tiles[crowns]->rows(), crowns, static_cast<Square>(landing))[0];
            const Tile<Cells>* tile = row == noRow ? nullptr : rest.tiles[crowns]->holding(row, strip);
            return tile ? tile->at(row, strip) >> number % laneCount : Cells();
        }
        const std::size_t key = (std::size_t{rest.firstStrip + strip} * 2 + crowns) * squareBits + landing;
        if (patchAt_[key] == 0) {
            patchKeys_.push_back(key);
            patchAt_[key] = static_cast<std::uint32_t>(patchKeys_.size());
            patches_.resize(std::max(patches_.size(), patchKeys_.size()));
            gather(*rest.tiles[crowns], crowns, static_cast<Square>(landing), strip,
                   patches_[patchKeys_.size() - 1]);
        }
        return patches_[patchAt_[key] - 1][number % laneCount];
    }

    void gather(const TileSet<Cells>& tiles, bool crowns, Square landing, std::uint32_t strip,
                Patch<Cells>& patch) {
        const RowsOfLanes& rows = rowsWith(tiles.rows(), crowns, landing);
        const Tile<Cells>* tile = nullptr;
        for (std::uint32_t lane = 0; lane < laneCount; ++lane) {
            if (rows[lane] != noRow && (!tile || rows[lane] - tile->rows().first >= tile->rows().size))
                tile = tiles.holding(rows[lane], strip);
            // A tile that was not fetched is reached only from lanes that are not in the zone.
            patch[lane] = rows[lane] != noRow && tile ? tile->at(rows[lane], strip) : Cells();
        }
        transpose(patch);
    }

    /// For each lane, the number of the mover's army with the capturing piece on `square`.
    const RowsOfLanes& rowsWith(const ArmyTable& armies, bool crowned, Square square) {
        RowsOfLanes& rows = rows_[crowned][bitOf(square)];
        if (listed_[crowned].contains(square))
            return rows;
        listed_[crowned] |= SquareSet(square);
        rows.fill(noRow);
        for (std::size_t lane = 0; lane < bystanders_->armies.size(); ++lane)
            if (const auto army = withPiece(bystanders_->armies[lane],
                                            crowned ? Kind::King : bystanders_->capturer, square))
                rows[lane] = armies.numberOf(*army);
        return rows;
    }

    /// By square, and by the step in bits plus five.
    static constexpr auto diagonalsAhead = [] {
        std::array<std::array<SquareSet, 11>, squareBits> ahead{};
        for (const Square square : SquareSet::board())
            for (const Direction direction : fourDirections)
                ahead[bitOf(square)][static_cast<int>(direction) + 5] =
                    flight(SquareSet(square), direction, SquareSet::board());
        return ahead;
    }();

    const CaptureOutcomes<Cells>& outcomes_;
    const ArmyTable& movers_;
    const ArmyTable& victims_;
    bool crownsInPassing_;
    Cells allTaken_;

    const Bystanders* bystanders_ = nullptr;
    /// What the bystanders leave vacant.
    Vacancies free_{};
    /// By whether the piece was crowned. The rows are filled for the squares in `listed_`.
    std::array<std::array<RowsOfLanes, squareBits>, 2> rows_{};
    std::array<SquareSet, 2> listed_;
    /// By its square, the lanes in which the capturing piece makes an army of the tile.
    std::array<Lanes, squareBits> startLanes_{};
    /// Outcomes, turned so that their lanes are the bystanders. `patchAt_` counts them from 1.
    std::vector<Patch<Cells>> patches_;
    std::vector<std::uint32_t> patchAt_;
    std::vector<std::size_t> patchKeys_;

    /// By the square of the capturing piece: a row for each army of the strip. Zero but for `found_`.
    std::vector<Patch<Choice>> choices_;
    SquareSet found_;

    Army army_;
    SquareSet vacant_;
    /// Each jump leaves at most two for each of the other four victims.
    std::array<Jump, 32> jumps_{};
    std::size_t waiting_ = 0;
};

template <typename Worth, typename Choice>
Matrix<Choice> chooseCaptures(TileStore<Worth>& store, const TileKey& key, Armies wanted) {
    const ArmyTable& movers = store.armies(key.material.mover());
    const ArmyTable& victims = store.armies(key.material.waiting(), wanted);
    const ArmyRange rows = movers.zones()[key.moverZone];
    const ArmyRange columns = victims.zones()[key.waitingZone];
    const auto outcomes = fetchOutcomes(store, key);
    const auto room = store.reserve(Matrix<Choice>::bytesFor(rows, columns));
    Matrix<Choice> best(rows, columns);

    constexpr std::uint32_t stripsAtOnce = 64;
    const std::size_t parts = (columns.strips() + stripsAtOnce - 1) / stripsAtOnce;
    const std::vector<Bystanders> batches = bystandersOf(movers, key.moverZone);
    std::vector<std::mutex> guards(columns.strips());
    std::vector<std::unique_ptr<CaptureSearch<Worth, Choice>>> searches(store.workers().threads);
    store.workers().finish(batches.size() * parts, [&](std::size_t item, int worker) {
        auto& search = searches[worker];
        if (!search)
            search = std::make_unique<CaptureSearch<Worth, Choice>>(outcomes, movers, victims,
                                                                    key.material.variant);
        const auto first = static_cast<std::uint32_t>(item / batches.size() * stripsAtOnce);
        onWideVectors([&] {
            search->begin(batches[item % batches.size()], rows);
            for (std::uint32_t at = first; at < std::min(first + stripsAtOnce, columns.strips()); ++at) {
                const std::uint32_t strip = columns.firstStrip() + at;
                search->solve(strip, best, guards[at]);
            }
        });
    });
    return best;
}

} // namespace

template <typename Worth>
Matrix<CellsOf<Worth>> solveCaptures(TileStore<Worth>& store, const TileKey& key, Armies wanted) {
    using Cells = CellsOf<Worth>;
    if (!variantRules[key.material.variant].longestCapture)
        return chooseCaptures<Worth, Cells>(store, key, wanted);

    const auto longest = chooseCaptures<Worth, Planes<Cells::count / 4 + 1>>(store, key, wanted);
    const ArmyRange rows = longest.rows();
    const auto room = store.reserve(longest.bytes() + Matrix<Cells>::bytesFor(rows, longest.columns()));
    Matrix<Cells> best(rows, longest.columns());
    store.workers().finish(best.columns().strips(), [&](std::size_t item, int /*worker*/) {
        const auto strip = static_cast<std::uint32_t>(best.columns().firstStrip() + item);
        for (std::uint32_t row = rows.first; row < rows.end(); ++row)
            std::copy_n(longest.at(row, strip).fours.begin(), Cells::count / 4,
                        best.at(row, strip).fours.begin());
    });
    return best;
}

template Matrix<Planes<1>> solveCaptures(TileStore<Standing>&, const TileKey&, Armies);
template Matrix<Planes<2>> solveCaptures(TileStore<PackedResult>&, const TileKey&, Armies);

} // namespace shashki
