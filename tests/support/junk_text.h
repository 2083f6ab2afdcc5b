#pragma once

#include "platform/random.h"

#include <string>

namespace shashki::test {

/// `text` with a few bytes dropped, repeated, moved or made up: nearly right, which is what gets
/// furthest into a reader.
inline std::string garbled(std::string text, Random& random) {
    for (int edits = 1 + random.below(3); edits > 0 && !text.empty(); --edits) {
        const auto anyPlace = [&] {
            return static_cast<std::size_t>(random.below(static_cast<int>(text.size())));
        };
        const std::size_t place = anyPlace();
        const std::size_t other = anyPlace();
        switch (random.below(4)) {
        case 0: text.erase(place, 1 + random.below(3)); break;
        case 1: text.insert(place, text.substr(other, 1 + random.below(8))); break;
        case 2: std::swap(text[place], text[other]); break;
        default: text[place] = static_cast<char>(random.below(256)); break;
        }
    }
    return text;
}

} // namespace shashki::test
