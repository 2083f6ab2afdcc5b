#pragma once

// Recognises games that are not Russian draughts, so that they are named instead of misread. The
// names are English, and are translated in the context "Variant".

#include "game/game_record.h"
#include "rules/numbering.h"

namespace shashki {

/// What the long form of GameType, `25,W,8,8,N0,0`, says of the board.
struct BoardLayout {
    Side starter = Side::White;
    Numbering numbering = usualNumbering;
};

/// Nothing for a board of another size, or one whose letters begin in another corner.
std::optional<BoardLayout> layoutOf(std::string_view gameType);

/// The other game that a GameType or Variant tag declares.
std::optional<std::string> declaredVariant(const Tag& tag);

/// The other game that a text without such tags gives away by square numbers from 33 to 50.
std::optional<std::string> variantOfNumbers(std::string_view gameText);

} // namespace shashki
