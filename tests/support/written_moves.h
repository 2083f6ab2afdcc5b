#pragma once

#include "pdn/pdn_writer.h"

namespace shashki::test {

/// The moves, variations and notes as PDN has them, with no tags or result.
inline std::string writtenMoves(const GameTree& tree) {
    const std::string text = writePdn({.tree = tree});
    const std::size_t from = text.find("\n\n") + 2;
    return text.substr(from, std::max(from, text.rfind('*') - 1) - from);
}

} // namespace shashki::test
