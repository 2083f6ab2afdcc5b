#pragma once

// What an annotator adds to a move: words, a mark, and drawings on the board.

#include "rules/square.h"

#include <string_view>
#include <vector>

namespace shashki {

/// The values are PDN's numeric glyphs, $1 to $6.
enum class Mark : std::uint8_t { None, Good, Mistake, Brilliant, Blunder, Interesting, Dubious };

inline constexpr std::array allMarks{Mark::Good,    Mark::Mistake,     Mark::Brilliant,
                                     Mark::Blunder, Mark::Interesting, Mark::Dubious};

constexpr std::string_view markText(Mark mark) {
    constexpr auto texts = std::to_array<std::string_view>({"", "!", "?", "!!", "??", "!?", "?!"});
    return texts[static_cast<std::size_t>(mark)];
}

enum class Ink : std::uint8_t { Green, Red, Blue, Yellow };

/// An arrow, or a marked square where both ends are the same.
struct Drawing {
    Square from;
    Square to;
    Ink ink = Ink::Green;

    bool isArrow() const { return from != to; }
    bool operator==(const Drawing&) const = default;
};

/// All text is UTF-8.
struct Notes {
    /// Stands before the move, as the opening words of a variation do.
    std::string lead;
    /// Stands after the move; at the root, before the game.
    std::string comment;
    Mark mark = Mark::None;
    /// PDN's other numeric glyphs, such as $18 for "White wins".
    std::vector<std::uint8_t> glyphs;
    /// On the position after the move.
    std::vector<Drawing> drawings;
    /// What programs put into a comment for each other, each as it was read: `[%clk 0:02:58]`.
    std::vector<std::string> commands;

    /// The first of $1 to $6 is the move's mark.
    void addGlyph(std::uint8_t glyph) {
        if (mark == Mark::None && glyph >= 1 && glyph <= allMarks.size())
            mark = static_cast<Mark>(glyph);
        else
            glyphs.push_back(glyph);
    }

    bool operator==(const Notes&) const = default;
};

} // namespace shashki
