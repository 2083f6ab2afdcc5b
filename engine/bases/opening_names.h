#pragma once

#include "bases/packed_line.h"

#include <QString>

#include <unordered_map>

namespace shashki {

/// Names the openings of a base's games, in the language that is in force when it is made.
class OpeningNames {
public:
    /// Of two names for one position, the first holds.
    explicit OpeningNames(const std::vector<std::pair<Position, QString>>& names = {});

    /// That of the last named position among the first moves, whatever their order. Failing that,
    /// systemName().
    QStringView of(PackedLine line) const;
    /// Differs if any game might get another name.
    std::uint64_t digest() const { return digest_; }

private:
    struct PositionHash {
        std::size_t operator()(const Position& position) const;
    };

    void add(const Position& position, const QString& name);

    std::unordered_map<Position, QString, PositionHash> names_;
    int fewestPieces_ = squareCount;
    std::uint64_t digest_ = 0;
};

} // namespace shashki
