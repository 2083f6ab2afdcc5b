#include "bases/game_search.h"

#include <QThread>

#include <future>
#include <numeric>

namespace shashki {
namespace {

using Entries = std::span<const GameList::Entry>;

/// What `work` gives for each slice of a list, one to a core.
template <typename Work>
auto onAllCores(Entries entries, const Work& work) {
    constexpr std::size_t smallestSlice = 20'000;
    const std::size_t slices =
        std::clamp<std::size_t>(entries.size() / smallestSlice, 1, QThread::idealThreadCount());
    const auto slice = [&](std::size_t index) {
        const std::size_t start = entries.size() * index / slices;
        return entries.subspan(start, entries.size() * (index + 1) / slices - start);
    };
    std::vector<std::future<decltype(work(entries))>> others;
    for (std::size_t index = 1; index < slices; ++index)
        others.push_back(std::async(std::launch::async, work, slice(index)));
    std::vector<decltype(work(entries))> results;
    results.push_back(work(slice(0)));
    for (auto& other : others)
        results.push_back(other.get());
    return results;
}

bool fitsDates(const GameDate& date, const GameFilter& filter) {
    if (filter.from.isKnown() && date.latest() < filter.from)
        return false;
    return !filter.to.isKnown() || (date.isKnown() && date <= filter.to.latest());
}

/// All of a filter but its position, for the games of one table.
class HeadingTest {
public:
    HeadingTest(const NameTable& names, const GameFilter& filter)
        : filter_(filter), players_(names.containing(filter.player)), events_(names.containing(filter.event)),
          openings_(names.containing(filter.opening)) {}

    bool passes(const BaseGame& game) const {
        const GameSummary& summary = game.summary();
        const auto played = [&](Side side) {
            return filter_.colour != opponent(side) && has(players_, summary.players[side]);
        };
        return std::ranges::any_of(bothSides, played) && has(events_, summary.event) &&
               has(openings_, game.row().opening) && (!filter_.onlyUnreadable || !summary.isReadable()) &&
               (!filter_.result || filter_.result == summary.result) && fitsDates(summary.date(), filter_) &&
               (!filter_.variant || (summary.isReadable() && filter_.variant == summary.variant));
    }

private:
    static bool has(const std::vector<bool>& names, NameId id) { return names[static_cast<std::size_t>(id)]; }

    const GameFilter& filter_;
    std::vector<bool> players_;
    std::vector<bool> events_;
    std::vector<bool> openings_;
};

using NameRanks = std::vector<std::vector<std::uint32_t>>;

NameRanks nameRanksOf(const GameList& games) {
    std::vector<const NameTable*> tables;
    for (const SharedGames& base : games.bases)
        tables.push_back(&base->names);
    return NameTable::ranks(tables);
}

std::uint32_t sortKeyOf(const GameList& games, GameList::Entry entry, GameOrder order,
                        const NameRanks& ranks) {
    const BaseGame game = games.gameOf(entry);
    const auto rankOfName = [&](NameId name) { return ranks[entry.base][static_cast<std::size_t>(name)]; };
    const auto sumOf = [&](const BySide<std::uint16_t>& figures) {
        return static_cast<std::uint32_t>(
            game.summary().isReviewed ? 1 + figures[Side::White] + figures[Side::Black] : 0);
    };
    switch (order) {
    case GameOrder::White: return rankOfName(game.summary().players[Side::White]);
    case GameOrder::Black: return rankOfName(game.summary().players[Side::Black]);
    case GameOrder::Event: return rankOfName(game.summary().event);
    case GameOrder::Opening: return rankOfName(game.row().opening);
    case GameOrder::Result: return static_cast<std::uint32_t>(game.summary().result);
    case GameOrder::Date: return game.summary().packedDate;
    case GameOrder::Length: return game.summary().plies;
    case GameOrder::Accuracy: return sumOf(game.summary().accuracy);
    case GameOrder::Errors: return sumOf(game.summary().errors);
    case GameOrder::Base: return entry.base;
    case GameOrder::Number: break;
    }
    int earlier = entry.row;
    for (int base = 0; base < entry.base; ++base)
        earlier += games.bases[base]->size();
    return earlier;
}

} // namespace

Expected<void, PdnFileError>
GameList::readTexts(const std::function<bool(const BaseGame&, std::string_view)>& take) const {
    // A sorted list jumps between the blocks, so its texts are fetched a batch at a time, block by block.
    constexpr int batchSize = 1 << 16;
    GameTexts source;
    for (int first = 0; first < size(); first += batchSize) {
        std::vector<int> indices(std::min(batchSize, size() - first));
        std::iota(indices.begin(), indices.end(), first);
        std::ranges::sort(indices, std::less(), [this](int index) { return &(*this)[index].block(); });
        std::vector<std::string> texts(indices.size());
        for (const int index : indices) {
            const auto text = source.of((*this)[index]);
            if (!text)
                return text.error();
            texts[index - first] = *text;
        }
        for (int offset = 0; offset < std::ssize(texts); ++offset)
            if (!take((*this)[first + offset], texts[offset]))
                return {};
    }
    return {};
}

GameList findGames(std::vector<SharedGames> bases, const GameFilter& filter) {
    GameList found{std::move(bases)};
    for (int base = 0; base < std::ssize(found.bases); ++base) {
        const GameTable& table = *found.bases[base];
        const HeadingTest test(table.names, filter);
        for (int row = 0; row < table.size(); ++row)
            if (test.passes(table[row]))
                found.entries.push_back({base, row});
    }
    return filter.position ? gamesReaching(found, *filter.position) : found;
}

GameList gamesReaching(const GameList& games, const PositionQuery& query) {
    const PositionSearch search(query);
    const auto searchSlice = [&](Entries entries) {
        GameLines lines;
        std::vector<GameList::Entry> found;
        for (const GameList::Entry entry : entries)
            if (const BaseGame game = games.gameOf(entry);
                game.summary().isReadable() && search.find(lines.of(game)))
                found.push_back(entry);
        return found;
    };
    GameList reaching{games.bases};
    for (const std::vector<GameList::Entry>& found : onAllCores(games.entries, searchSlice))
        reaching.entries.insert(reaching.entries.end(), found.begin(), found.end());
    return reaching;
}

void sortGames(GameList& games, GameOrder order, Qt::SortOrder direction) {
    constexpr std::array byName{GameOrder::White, GameOrder::Black, GameOrder::Event, GameOrder::Opening};
    const NameRanks ranks = std::ranges::count(byName, order) > 0 ? nameRanksOf(games) : NameRanks();
    // Each game's key, above its place so far.
    std::vector<std::uint64_t> keys(games.entries.size());
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const std::uint32_t key = sortKeyOf(games, games.entries[index], order, ranks);
        keys[index] = std::uint64_t{direction == Qt::AscendingOrder ? key : ~key} << 32 | index;
    }
    if (std::ranges::is_sorted(keys))
        return;
    std::ranges::sort(keys);
    std::vector<GameList::Entry> sorted;
    sorted.reserve(keys.size());
    for (const std::uint64_t key : keys)
        sorted.push_back(games.entries[static_cast<std::uint32_t>(key)]);
    games.entries = std::move(sorted);
}

std::vector<PlayedMove> movesPlayed(const GameList& games, const Position& position) {
    const auto tallyOf = [](std::vector<PlayedMove>& moves, Move move) -> GameTally& {
        const auto known = std::ranges::find(moves, move, &PlayedMove::move);
        return (known == moves.end() ? moves.emplace_back(PlayedMove{move}) : *known).tally;
    };
    const PositionSearch search({.exact = position, .variant = position.variant()});
    const auto countSlice = [&](Entries entries) {
        GameLines lines;
        std::vector<PlayedMove> moves;
        for (const GameList::Entry entry : entries) {
            const BaseGame game = games.gameOf(entry);
            if (const auto visit = search.find(lines.of(game)); visit && !visit->isAtEnd())
                tallyOf(moves, visit->nextMove()).add(game.summary().result);
        }
        return moves;
    };
    std::vector<PlayedMove> moves;
    for (const std::vector<PlayedMove>& slice : onAllCores(games.entries, countSlice)) {
        for (const auto& [move, tally] : slice) {
            GameTally& sum = tallyOf(moves, move);
            sum = {sum.games + tally.games, sum.whiteWins + tally.whiteWins, sum.draws + tally.draws,
                   sum.blackWins + tally.blackWins};
        }
    }
    std::ranges::stable_sort(moves, std::greater(), [](const PlayedMove& each) { return each.tally.games; });
    return moves;
}

} // namespace shashki
