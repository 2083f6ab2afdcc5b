#pragma once

#include "tables/table_value.h"

#include <vector>

namespace shashki {

/// The pieces of the side to move and of the other side. All positions with one material form a
/// *slice*, which is solved and stored as a whole.
struct Material {
    int men = 0;
    int kings = 0;
    int theirMen = 0;
    int theirKings = 0;

    /// A side has at least one piece, so no count reaches this.
    static constexpr int countLimit = maxTablePieces;
    static constexpr int idLimit = countLimit * countLimit * countLimit * countLimit;

    constexpr int pieces() const { return men + kings + theirMen + theirKings; }
    constexpr bool hasDistances() const { return pieces() <= maxDistancePieces; }

    /// With the other side to move.
    constexpr Material swapped() const { return {theirMen, theirKings, men, kings}; }

    /// Below idLimit, and different for each material.
    constexpr int id() const {
        return ((men * countLimit + kings) * countLimit + theirMen) * countLimit + theirKings;
    }

    /// Whether the play can get from here to `other`, by captures and crownings or by none.
    constexpr bool leadsTo(const Material& other) const {
        const auto covers = [this](const Material& later) {
            return later.men <= men && later.men + later.kings <= men + kings && later.theirMen <= theirMen &&
                   later.theirMen + later.theirKings <= theirMen + theirKings;
        };
        return covers(other) || covers(other.swapped());
    }

    constexpr bool operator==(const Material&) const = default;
};

/// Every material of two to `pieces` pieces. Each comes after all that it leads to, except that a
/// material and its swapped() twin, which lead to each other, stand side by side.
std::vector<Material> materialsUpTo(int pieces);

} // namespace shashki
