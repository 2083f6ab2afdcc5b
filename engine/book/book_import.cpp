#include "book/book_import.h"

#include <QFileInfo>

namespace shashki {
namespace {

/// One move of one game. A large collection has millions, so they are packed and sorted, which
/// takes a third of the memory that a Book of them all would.
struct Occurrence {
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

/// The occurrences of each position: the most played first, then the earliest in a game.
std::vector<Occurrences> groupByPosition(std::vector<Occurrence>& all) {
    std::ranges::stable_sort(all, [](const Occurrence& one, const Occurrence& other) {
        return std::tie(one.squares, one.toMove, one.variant, one.ply) <
               std::tie(other.squares, other.toMove, other.variant, other.ply);
    });
    std::vector<Occurrences> groups;
    for (auto begin = all.begin(); begin != all.end();) {
        const auto end = std::find_if(begin, all.end(), [&](const Occurrence& next) {
            return next.squares != begin->squares || next.toMove != begin->toMove ||
                   next.variant != begin->variant;
        });
        groups.emplace_back(std::exchange(begin, end), end);
    }
    std::ranges::stable_sort(groups, [](Occurrences one, Occurrences other) {
        return one.size() != other.size() ? one.size() > other.size() : one[0].ply < other[0].ply;
    });
    return groups;
}

void addEntry(Book& book, Occurrences occurrences) {
    BookEntry& entry = book.entryFor(occurrences.front().position());
    for (const Occurrence& occurrence : occurrences)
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
        if (onProgress && reader->progress() >= reported + 0.01)
            onProgress(reported = reader->progress());
    }
    if (!reader->status())
        return reader->status().error();

    std::vector<Occurrences> groups = groupByPosition(occurrences);
    imported.positionsLeftOut = groups.size() - std::min(groups.size(), options.maxPositions);
    groups.resize(groups.size() - imported.positionsLeftOut);
    for (const Occurrences group : groups)
        addEntry(imported.book, group);
    const QString name = QFileInfo(pdnPath).completeBaseName();
    imported.book.title = {name, name};
    return imported;
}

} // namespace shashki
