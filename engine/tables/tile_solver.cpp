#include "tables/tile_solver.h"

#include "tables/capture_solver.h"
#include "tables/king_game.h"

namespace shashki {
namespace {

template <typename Worth>
class TileSolver {
public:
    using Cells = CellsOf<Worth>;

    TileSolver(TileStore<Worth>& store, const TileKey& key) : store_(store), keys_{key, key.swapped()} {}

    TwinStats run() {
        // What is fetched may have to be unpacked, which takes memory, so the tiles' own is taken last.
        std::array<std::optional<TileSet<Cells>>, 2> crowned{fetchCrowned(keys_[0]), fetchCrowned(keys_[1])};
        std::array<std::optional<TileSet<Cells>>, 2> stepped{fetchStepped(keys_[0]), fetchStepped(keys_[1])};
        Matrix<Cells> captures = solveCaptures(store_, keys_[0], Armies::All);
        const std::size_t tileBytes = captures.bytes();
        auto room = store_.reserve(tileBytes);
        Matrix<Cells> theirCaptures = solveCaptures(store_, keys_[1], Armies::All);
        room = nullptr;
        room = store_.reserve(tileBytes * 9 / 2 + gameBytes());

        std::array sides{sideOf(keys_[0], std::move(captures)), sideOf(keys_[1], std::move(theirCaptures))};
        for (std::size_t at = 0; at < sides.size(); ++at) {
            stepped[at]->add(sides[1 - at].solved);
            sides[at].stepped = std::move(stepped[at]);
            sides[at].crowned = std::move(crowned[at]);
        }
        const TwinStats stats = solveGames(sides);
        store_.add(keys_[0], sides[0].solved, sides[0].quiet);
        if (keys_[1] != keys_[0])
            store_.add(keys_[1], sides[1].solved, sides[1].quiet);
        return stats;
    }

private:
    const ArmyTable& moversOf(const TileKey& key) const { return store_.armies(key.material.mover()); }
    std::span<const ArmyTable::Band> bandsOf(const TileKey& key) const {
        return moversOf(key).bandsOf(key.moverZone);
    }

    /// The next zone of the mover's, to which the steps of its most advanced men lead.
    TileSet<Cells> fetchStepped(const TileKey& key) {
        std::vector<std::size_t> next;
        if (key.moverZone + 1 < moversOf(key).zones().size())
            next.push_back(key.moverZone + 1);
        return store_.fetch(key.material.swapped(), std::array{key.waitingZone}, next);
    }

    std::optional<TileSet<Cells>> fetchCrowned(const TileKey& key) {
        const Material& material = key.material;
        if (material.men == 0)
            return std::nullopt;
        const ArmyOrder::Zone& zone = moversOf(key).order().zones()[key.moverZone];
        const Force crowned = material.mover().crowned();
        return store_.fetch(Material::of(material.waiting(), crowned, material.variant),
                            std::array{key.waitingZone},
                            store_.armies(crowned).zonesWithin(zone.leastAdvance - lastManRank,
                                                               zone.mostAdvance - lastManRank),
                            Armies::JustCrowned);
    }

    std::size_t gameBytes() const {
        const std::size_t games = std::min<std::size_t>(store_.workers().threads,
                                                        bandsOf(keys_[0]).size() * bandsOf(keys_[1]).size());
        return games * KingGame<Worth>::memoryFactor *
               Matrix<Cells>::bytesFor(bandsOf(keys_[0]).front().range, bandsOf(keys_[1]).front().range);
    }

    TileSide<Cells> sideOf(const TileKey& key, Matrix<Cells> captures) const {
        const ArmyRange rows = captures.rows();
        const ArmyRange columns = captures.columns();
        const std::span<const ArmyTable::Band> bands = bandsOf(key);
        TileSide<Cells> side{moversOf(key),
                             store_.armies(key.material.waiting()),
                             std::move(captures),
                             std::vector<BandMoves>(bands.size()),
                             std::make_shared<Tile<Cells>>(columns, rows),
                             {columns, rows}};
        store_.workers().finish(bands.size(), [&](std::size_t band, int /*worker*/) {
            side.bands[band] = {side.own, bands[band], true};
        });
        return side;
    }

    /// A step of a man adds one to the advance, so the games with one sum of advances do not depend on each
    /// other.
    TwinStats solveGames(std::array<TileSide<Cells>, 2>& sides) const {
        std::map<int, std::vector<std::array<const BandMoves*, 2>>, std::greater<>> stages;
        for (const BandMoves& own : sides[0].bands)
            for (const BandMoves& their : sides[1].bands)
                stages[own.band().advance + their.band().advance].push_back({&own, &their});

        struct Share {
            KingGame<Worth> game;
            TwinStats stats;
        };
        const Workers& workers = store_.workers();
        std::array stats{SliceStats{keys_[0].material}, SliceStats{keys_[1].material}};
        std::vector<Share> shares(workers.threads, {{}, stats});
        for (const auto& stage : stages) {
            workers.finish(stage.second.size(), [&](std::size_t item, int worker) {
                Share& share = shares[worker];
                share.game.solve({&sides.front(), &sides.back()}, stage.second[item],
                                 {&share.stats.front(), &share.stats.back()}, workers.stop);
            });
        }
        for (const Share& share : shares)
            for (std::size_t at = 0; at < stats.size(); ++at)
                stats[at].add(share.stats[at]);
        return stats;
    }

    TileStore<Worth>& store_;
    std::array<TileKey, 2> keys_;
};

} // namespace

template <typename Worth>
TwinStats solveTile(TileStore<Worth>& store, const TileKey& key) {
    return TileSolver(store, key).run();
}

template TwinStats solveTile(TileStore<Standing>&, const TileKey&);
template TwinStats solveTile(TileStore<PackedResult>&, const TileKey&);

} // namespace shashki
