#pragma once

// Lines of play as data files hold them: moves with spaces between them.

#include "expected.h"
#include "line.h"

#include <QString>

namespace shashki {

/// "c3-d4 b6-a5".
QString lineText(const Position& start, std::span<const Move> moves);

/// The line, or a translated sentence that names the move at fault.
Expected<Line, QString> parseLine(const Position& start, const QString& text);

} // namespace shashki
