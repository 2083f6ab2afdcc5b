#include "book/book_import.h"

#include <QFileInfo>

namespace shashki {
namespace {

/// One move at one ply of some games with one result. A large collection has millions, so they are packed and
/// sorted, which takes a third of the memory that a Book of them all would.
struct Occurrence {
    /// White's pieces, Black's and the kings.
    std::array<std::uint32_t, 3> squares;
    Side toMove;
    Variant variant;
    GameResult result;
    std::uint8_t ply;
    Move move;
    int games = 1;

    auto positionKey() const { return std::tie(squares, toMove, variant); }

    Position position() const {
        return {SquareSet::fromPacked(squares[0]), SquareSet::fromPacked(squares[1]),
                SquareSet::fromPacked(squares[2]), toMove, variant};
    }
};

using Occurrences = std::span<const Occurrence>;

void addOccurrences(const GameRecord& game, const ImportOptions& options, std::vector<Occurrence>& all) {
    const Line line = game.tree.mainLine();
    const auto first = std::ssize(all);
    for (int ply = 0; ply < line.plies(); ++ply) {
        if (ply >= options.openingPlies && ply < line.plies() - options.endingPlies)
            continue;
        const Position& position = line.positionAt(ply);
        // Only kings can bring a position back, and a game counts once for it.
        const auto isSame = [&](const Occurrence& earlier) { return earlier.position() == position; };
        if (position.kings().any() && std::any_of(all.begin() + first, all.end(), isSame))
            continue;
        all.push_back({{position.pieces(Side::White).packed(), position.pieces(Side::Black).packed(),
                        position.kings().packed()},
                       position.toMove(),
                       position.variant(),
                       game.result,
                       static_cast<std::uint8_t>(std::min(ply, UINT8_MAX)),
                       line.moves()[ply]});
    }
}

/// Sorts by position and ply, and makes one of those that are alike. The first `sorted` are in order already.
void mergeAlike(std::vector<Occurrence>& all, std::ptrdiff_t sorted) {
    const auto precedes = [](const Occurrence& one, const Occurrence& other) {
        return std::tie(one.squares, one.toMove, one.variant, one.ply) <
               std::tie(other.squares, other.toMove, other.variant, other.ply);
    };
    std::stable_sort(all.begin() + sorted, all.end(), precedes);
    std::inplace_merge(all.begin(), all.begin() + sorted, all.end(), precedes);

    // Those that are kept end at `end`, and the ones of the current position and ply begin at `run`.
    auto run = all.begin();
    auto end = all.begin();
    for (const Occurrence& each : all) {
        run = run != end && precedes(*run, each) ? end : run;
        const auto alike = std::find_if(run, end, [&](const Occurrence& kept) {
            return kept.move == each.move && kept.result == each.result;
        });
        if (alike == end)
            *end++ = each;
        else
            alike->games += each.games;
    }
    all.erase(end, all.end());
}

struct PositionGroup {
    Occurrences occurrences;
    int games = 0;
};

/// Of sorted occurrences: the most played position first, then the earliest in a game.
std::vector<PositionGroup> groupByPosition(Occurrences all) {
    std::vector<PositionGroup> groups;
    while (!all.empty()) {
        std::size_t size = 0;
        int games = 0;
        for (; size < all.size() && all[size].positionKey() == all.front().positionKey(); ++size)
            games += all[size].games;
        groups.push_back({all.first(size), games});
        all = all.subspan(size);
    }
    std::ranges::stable_sort(groups, {}, [](const PositionGroup& group) {
        return std::pair(-group.games, group.occurrences.front().ply);
    });
    return groups;
}

void addEntry(Book& book, Occurrences occurrences) {
    BookEntry& entry = book.entryFor(occurrences.front().position());
    for (const Occurrence& occurrence : occurrences)
        for (int game = 0; game < occurrence.games; ++game)
            entry.listed(occurrence.move).tally.add(occurrence.result);
    entry.sortMoves();
}

} // namespace

Expected<ImportedBook, PdnFileError> importBook(const QString& pdnPath, const ImportOptions& options,
                                                const std::stop_token& stop,
                                                const std::function<void(double)>& onProgress) {
    auto reader = PdnReader::open(pdnPath, {.keepOversizedText = false});
    if (!reader)
        return reader.error();

    ImportedBook imported;
    std::vector<Occurrence> occurrences;
    std::ptrdiff_t sorted = 0;
    double reported = 0;
    while (const std::optional<PdnEntry> entry = reader->next()) {
        if (stop.stop_requested())
            return PdnFileError{PdnFileError::Reason::Cancelled, pdnPath};
        if (entry->game) {
            ++imported.games;
            addOccurrences(*entry->game, options, occurrences);
        } else if (++imported.unreadable <= mostErrorsKept) {
            imported.errors.push_back(entry->game.error());
        }
        // So that memory grows with the different moves, however many games repeat them.
        constexpr std::ptrdiff_t fewestToMerge = 4096;
        if (std::ssize(occurrences) >= 2 * sorted + fewestToMerge) {
            mergeAlike(occurrences, sorted);
            sorted = std::ssize(occurrences);
        }
        if (onProgress && reader->progress() >= reported + 0.01)
            onProgress(reported = reader->progress());
    }
    if (!reader->status())
        return reader->status().error();

    mergeAlike(occurrences, sorted);
    std::vector<PositionGroup> groups = groupByPosition(occurrences);
    imported.positionsLeftOut = groups.size() - std::min(groups.size(), options.maxPositions);
    groups.resize(groups.size() - imported.positionsLeftOut);
    for (const PositionGroup& group : groups)
        addEntry(imported.book, group.occurrences);
    const QString name = QFileInfo(pdnPath).completeBaseName();
    imported.book.title = {name, name};
    return imported;
}

} // namespace shashki
