#pragma once

// The signs that follow a move in print: its mark, "only move", who stands better, and the result.

#include "game/game_result.h"
#include "game/notes.h"

#include <QStringList>

#include <span>

namespace shashki {

/// One of PDN's numeric glyphs.
struct MoveSign {
    std::uint8_t glyph;
    const char* sign;
    const char* untranslatedMeaning;

    QString meaning() const;
};

/// "Only move", and then the assessments, of which a move has at most one.
std::span<const MoveSign> moveSigns();

/// Takes the sign away if the move has it.
void toggleSign(Notes& notes, const MoveSign& sign);

/// "!? ±"; empty for a move that has none.
QString signsText(const Notes& notes);
/// What each sign of the move means, a line each.
QStringList signsInWords(const Notes& notes);

/// "1–0", "½–½"; empty for a game without a result.
QString resultSign(GameResult result);

} // namespace shashki
