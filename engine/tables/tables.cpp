#include "tables/tables.h"

#include "rules/move_generator.h"
#include "tables/slice_library.h"

namespace shashki {
namespace {

/// Higher is better for the side to move.
std::pair<TableResult, int> meritOf(const TableValue& value) {
    const int plies = value.plies.value_or(0);
    return {value.result, value.result == TableResult::Win ? -plies : plies};
}

/// `Worth` is Standing or PackedResult. The files leave out positions with a capture to make, so it is made.
template <typename Worth>
std::optional<Worth> tableWorth(SliceLibrary& library, const Position& position) {
    const SquareSet capturing = capturers(position);
    if (capturing.empty() && !hasQuietMove(position))
        return Worth::ofNoMove(position.variant());
    if (position.enemy().empty())
        return Worth::ofNoMove(position.variant()).oneMoveEarlier();
    if (!library.covers(position))
        return std::nullopt;
    MoveList moves;
    if (capturing.any()) {
        addCaptures(position, capturing, moves);
    } else {
        const std::optional<std::uint8_t> code = library.lookUp(position, Worth::layer);
        if (Worth::layer == Layer::Lengths || code != Standing::lookAhead)
            return code ? std::optional(Worth(*code)) : std::nullopt;
        addQuietMoves(position, moves);
    }

    Worth best = Worth::worst();
    for (const Move move : moves) {
        const std::optional<Worth> next = tableWorth<Worth>(library, position.after(move));
        if (!next)
            return std::nullopt;
        best = std::max(best, next->oneMoveEarlier());
        if (best == Worth::best())
            break;
    }
    return best;
}

} // namespace

Tables::Tables(std::filesystem::path folder, std::size_t cacheBytes)
    : library_(std::make_unique<SliceLibrary>(std::move(folder), cacheBytes)) {}

Tables::~Tables() = default;

std::filesystem::path Tables::folder() const {
    return library_->folder();
}

void Tables::moveTo(std::filesystem::path folder) const {
    library_->moveTo(std::move(folder));
}

int Tables::pieces(Variant variant) const {
    return library_->pieces(variant);
}

bool Tables::covers(const Position& position) const {
    return library_->covers(position);
}

std::optional<TableOutcome> Tables::outcome(const Position& position) const {
    const std::optional<Standing> standing = tableWorth<Standing>(*library_, position);
    return standing ? std::optional(standing->outcome()) : std::nullopt;
}

std::optional<TableResult> Tables::result(const Position& position) const {
    const std::optional<TableOutcome> found = outcome(position);
    return found ? std::optional(found->inTheory) : std::nullopt;
}

std::optional<TableValue> Tables::probe(const Position& position) const {
    if (position.pieceCount() > maxDistancePieces) {
        const std::optional<TableResult> found = result(position);
        return found ? std::optional(TableValue{*found}) : std::nullopt;
    }
    const std::optional<PackedResult> worth = tableWorth<PackedResult>(*library_, position);
    return worth ? std::optional(worth->valueIn(position.variant())) : std::nullopt;
}

std::optional<std::vector<TableMove>> Tables::moves(const Position& position) const {
    if (!probe(position))
        return std::nullopt;
    // Lengths for only some of the moves could not be compared.
    const bool withLength = position.pieceCount() <= maxDistancePieces;
    std::vector<TableMove> rated;
    for (const Move move : legalMoves(position)) {
        const std::optional<TableValue> next = probe(position.after(move));
        if (!next)
            return std::nullopt;
        rated.push_back({move, withLength ? next->oneMoveEarlier() : TableValue{reversed(next->result)}});
    }
    std::ranges::stable_sort(rated, std::greater(),
                             [](const TableMove& move) { return meritOf(move.value); });
    return rated;
}

std::vector<TableDamage> Tables::damage() const {
    return library_->damage();
}

void Tables::refresh() const {
    library_->refresh();
}

} // namespace shashki
