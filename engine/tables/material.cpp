#include "tables/material.h"

namespace shashki {
namespace {

/// Fewest men first, since a crowning takes one away.
void addMaterials(int stronger, int weaker, Variant variant, std::vector<Material>& materials) {
    for (int allMen = 0; allMen <= stronger + weaker; ++allMen) {
        for (int men = 0; men <= stronger; ++men) {
            const int theirMen = allMen - men;
            if (theirMen < 0 || theirMen > weaker || (stronger == weaker && men > theirMen))
                continue;
            const Material material{men, stronger - men, theirMen, weaker - theirMen, variant};
            materials.push_back(material);
            if (material != material.swapped())
                materials.push_back(material.swapped());
        }
    }
}

} // namespace

std::vector<Material> materialsUpTo(TableRange range) {
    std::vector<Material> materials;
    for (int total = 2; total <= range.pieces; ++total)
        for (int weaker = 1; weaker <= total / 2; ++weaker)
            if (isTableEnding(total - weaker, weaker))
                addMaterials(total - weaker, weaker, range.variant, materials);
    return materials;
}

} // namespace shashki
