#pragma once

#include "position.h"
#include "table_value.h"

#include <filesystem>
#include <memory>

namespace shashki {

/// The endgame tables in one folder. Every call is thread-safe, so a program shares one
/// `std::shared_ptr<const Tables>`.
class Tables {
public:
    /// The folder need not exist yet.
    explicit Tables(std::filesystem::path folder);
    ~Tables();

    const std::filesystem::path& folder() const;

    /// Every position with at most this many pieces is covered; 0 if there are no tables.
    int pieces() const;

    /// Win, draw or loss for any valid position; nothing if it is not covered. Quick enough to
    /// call inside a search.
    std::optional<TableResult> result(const Position& position) const;

    /// The same with the length of the win where it is known, which takes longer.
    std::optional<TableValue> probe(const Position& position) const;

    /// Takes in the files that have been built since.
    void refresh() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace shashki
