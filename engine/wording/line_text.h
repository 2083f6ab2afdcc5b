#pragma once

// Lines of play as data files and options hold them: moves with spaces between them.

#include "platform/expected.h"
#include "rules/line.h"
#include "rules/move_text.h"

#include <QString>

namespace shashki {

/// "c3-d4 b6-a5".
QString lineText(const Position& start, std::span<const Move> moves);

struct LineError {
    /// Of the move at fault, from 1.
    int ply;
    MoveError move;
};

Expected<Line, LineError> parseLine(const Position& start, const QString& text);

/// Translated, and plain text.
QString describe(const LineError& error);

} // namespace shashki
