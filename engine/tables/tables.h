#pragma once

#include "rules/position.h"
#include "tables/table_errors.h"
#include "tables/table_value.h"

#include <memory>

namespace shashki {

class SliceLibrary;

struct TableMove {
    Move move;
    /// As its player sees it, and counting the move.
    TableValue value;
};

/// Where in `folder` a variant has its files.
inline std::filesystem::path variantFolder(const std::filesystem::path& folder, Variant variant) {
    return variant == Variant::Russian ? folder : folder / wordOf(variant);
}

/// The endgame tables of all variants in one folder. Every call is thread-safe, so a program shares one
/// `std::shared_ptr<const Tables>`.
class Tables {
public:
    static constexpr std::size_t defaultCacheBytes = std::size_t{512} << 20;

    /// The folder need not exist yet. The cache grows to its bound only as it is used.
    explicit Tables(std::filesystem::path folder, std::size_t cacheBytes = defaultCacheBytes);
    ~Tables();

    std::filesystem::path folder() const;
    /// Looks in another folder from now on. It moves no file.
    void moveTo(std::filesystem::path folder) const;

    /// Every table ending with at most this many pieces is covered; 0 if there are no tables. It falls
    /// when a file turns out to be damaged.
    int pieces(Variant variant = Variant::Russian) const;
    bool covers(const Position& position) const;

    /// Win, draw or loss for any valid position; nothing if it is not covered. Quick enough to
    /// call inside a search.
    std::optional<TableOutcome> outcome(const Position& position) const;
    /// In theory.
    std::optional<TableResult> result(const Position& position) const;

    /// The same with the length of the win, up to maxDistancePieces pieces.
    std::optional<TableValue> probe(const Position& position) const;

    /// The legal moves, best first: the quickest win, or the longest loss. Nothing if the position
    /// is not covered.
    std::optional<std::vector<TableMove>> moves(const Position& position) const;

    /// The files that were found damaged on opening or on probing, and are not used.
    std::vector<TableDamage> damage() const;

    /// Takes in the files that have been built, replaced or removed since.
    void refresh() const;

private:
    std::unique_ptr<SliceLibrary> library_;
};

} // namespace shashki
