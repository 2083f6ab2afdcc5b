#pragma once

#include "rules/line.h"

#include <optional>

namespace shashki {

/// After how many of its moves `line` first comes to `position`.
inline std::optional<int> plyReaching(const Line& line, const Position& position) {
    for (int ply = 0; ply <= line.plies(); ++ply)
        if (line.positionAt(ply) == position)
            return ply;
    return std::nullopt;
}

} // namespace shashki
