#include "book/book_import.h"

#include <QFileInfo>

namespace shashki {
namespace {

/// One move of one game. A large collection has millions, so they are packed and sorted, which
/// takes a third of the memory that a Book of them all would.
struct Sighting {
    /// White's pieces, Black's and the kings.
    std::array<std::uint32_t, 3> squares;
    Side toMove;
    Variant variant;
    GameResult result;
    std::uint8_t ply;
    Move move;

    Position position() const {
        return {SquareSet::fromPacked(squares[0]), SquareSet::fromPacked(squares[1]),
                SquareSet::fromPacked(squares[2]), toMove, variant};
    }
};

using Sightings = std::span<const Sighting>;

void addSightings(const GameRecord& game, const ImportOptions& options, std::vector<Sighting>& all) {
    const Line line = game.tree.mainLine();
    const auto first = std::ssize(all);
    for (int ply = 0; ply < line.plies(); ++ply) {
        if (ply >= options.openingPlies && ply < line.plies() - options.endingPlies)
            continue;
        const Position& position = line.positionAt(ply);
        // Only kings can bring a position back, and a game counts once for it.
        const auto isSame = [&](const Sighting& earlier) { return earlier.position() == position; };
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

/// The sightings of each position: the most played first, then the earliest in a game.
std::vector<Sightings> groupByPosition(std::vector<Sighting>& all) {
    std::ranges::stable_sort(all, [](const Sighting& one, const Sighting& other) {
        return std::tie(one.squares, one.toMove, one.variant, one.ply) <
               std::tie(other.squares, other.toMove, other.variant, other.ply);
    });
    std::vector<Sightings> groups;
    for (auto begin = all.begin(); begin != all.end();) {
        const auto end = std::find_if(begin, all.end(), [&](const Sighting& next) {
            return next.squares != begin->squares || next.toMove != begin->toMove ||
                   next.variant != begin->variant;
        });
        groups.emplace_back(std::exchange(begin, end), end);
    }
    std::ranges::stable_sort(groups, [](Sightings one, Sightings other) {
        return one.size() != other.size() ? one.size() > other.size() : one[0].ply < other[0].ply;
    });
    return groups;
}

void addEntry(Book& book, Sightings sightings) {
    BookEntry& entry = book.entryFor(sightings.front().position());
    for (const Sighting& sighting : sightings)
        entry.listed(sighting.move).tally.add(sighting.result);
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
    std::vector<Sighting> sightings;
    double reported = 0;
    while (const std::optional<PdnEntry> entry = reader->next()) {
        if (stop.stop_requested())
            return PdnFileError{PdnFileError::Reason::Cancelled, pdnPath};
        if (entry->game) {
            ++imported.games;
            addSightings(*entry->game, options, sightings);
        } else if (++imported.unreadable <= mostErrorsKept) {
            imported.errors.push_back(entry->game.error());
        }
        if (onProgress && reader->progress() >= reported + 0.01)
            onProgress(reported = reader->progress());
    }
    if (!reader->status())
        return reader->status().error();

    std::vector<Sightings> groups = groupByPosition(sightings);
    imported.positionsLeftOut = groups.size() - std::min(groups.size(), options.maxPositions);
    groups.resize(groups.size() - imported.positionsLeftOut);
    for (const Sightings group : groups)
        addEntry(imported.book, group);
    const QString name = QFileInfo(pdnPath).completeBaseName();
    imported.book.title = {name, name};
    return imported;
}

} // namespace shashki
