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

} // namespace

Tables::Tables(std::filesystem::path folder, std::size_t cacheBytes)
    : library_(std::make_unique<SliceLibrary>(std::move(folder), cacheBytes)) {}

Tables::~Tables() = default;

const std::filesystem::path& Tables::folder() const {
    return library_->folder();
}

int Tables::pieces(Variant variant) const {
    return library_->pieces(variant);
}

std::optional<TableResult> Tables::result(const Position& position) const {
    const std::optional<TableValue> value = valueOf(position, false);
    return value ? std::optional(value->result) : std::nullopt;
}

std::optional<TableValue> Tables::probe(const Position& position) const {
    return valueOf(position, position.pieceCount() <= maxDistancePieces);
}

std::optional<TableValue> Tables::valueOf(const Position& position, bool withLength) const {
    const SquareSet capturing = capturers(position);
    const TableValue end{position.rules().noMoveWins ? TableResult::Win : TableResult::Loss, 0};
    if (capturing.empty() && !hasQuietMove(position))
        return end;
    if (position.enemy().empty())
        return end.oneMoveEarlier();
    if (position.pieceCount() > pieces(position.variant()))
        return std::nullopt;
    if (capturing.empty())
        return library_->lookUp(position, withLength);

    MoveList captures;
    addCaptures(position, capturing, captures);
    TableValue best{TableResult::Loss};
    for (const Move capture : captures) {
        const std::optional<TableValue> next = valueOf(position.after(capture), withLength);
        if (!next)
            return std::nullopt;
        best = std::ranges::max(best, next->oneMoveEarlier(), {}, meritOf);
        if (!withLength && best.result == TableResult::Win)
            break;
    }
    return withLength ? best : TableValue{best.result};
}

std::optional<std::vector<TableMove>> Tables::moves(const Position& position) const {
    if (!probe(position))
        return std::nullopt;
    // Lengths for only some of the moves could not be compared.
    const bool withLength = position.pieceCount() <= maxDistancePieces;
    std::vector<TableMove> rated;
    for (const Move move : legalMoves(position)) {
        const std::optional<TableValue> next = valueOf(position.after(move), withLength);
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
