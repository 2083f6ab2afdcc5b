#pragma once

#include "rules/variant.h"
#include "tables/table_value.h"

#include <vector>

namespace shashki {

/// How many men and kings one side has.
struct Force {
    int men = 0;
    int kings = 0;

    constexpr int pieces() const { return men + kings; }
    constexpr Force crowned() const { return {men - 1, kings + 1}; }

    constexpr bool operator==(const Force&) const = default;
};

/// The pieces of the side to move and of the other side, in one variant. All positions with one material form
/// a *slice*, which is solved and stored as a whole.
struct Material {
    int men = 0;
    int kings = 0;
    int theirMen = 0;
    int theirKings = 0;
    Variant variant = Variant::Russian;

    /// No side has so many pieces.
    static constexpr int countLimit = 6;
    static constexpr int idLimit =
        int{allVariants.size()} * countLimit * countLimit * countLimit * countLimit;

    static constexpr Material of(Force mover, Force waiting, Variant variant) {
        return {mover.men, mover.kings, waiting.men, waiting.kings, variant};
    }

    constexpr Force mover() const { return {men, kings}; }
    constexpr Force waiting() const { return {theirMen, theirKings}; }
    constexpr int pieces() const { return men + kings + theirMen + theirKings; }
    constexpr bool hasDistances() const { return pieces() <= maxDistancePieces; }

    /// With the other side to move.
    constexpr Material swapped() const { return {theirMen, theirKings, men, kings, variant}; }

    /// Below idLimit, and different for each material.
    constexpr int id() const {
        const int ownMen = static_cast<int>(variant) * countLimit + men;
        return ((ownMen * countLimit + kings) * countLimit + theirMen) * countLimit + theirKings;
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

/// The tables of one variant, up to so many pieces.
struct TableRange {
    int pieces = 0;
    Variant variant = Variant::Russian;

    bool operator==(const TableRange&) const = default;
};

/// Every material in the range, from two pieces on. Each comes after all that it leads to, except that a
/// material and its swapped() twin, which lead to each other, stand side by side.
std::vector<Material> materialsUpTo(TableRange range);

} // namespace shashki
