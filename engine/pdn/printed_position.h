#pragma once

#include "rules/fen.h"

#include <QString>

namespace shashki {

/// Reads a position as books print it: `Белые: дамка h2; чёрные: простые f6, g5`, or
/// `White: Kh2. Black: f6, g5. Black to move`. White moves unless the text says otherwise.
/// Nothing if the text does not list pieces under the names of both sides.
std::optional<Expected<Position, FenError>> parsePrintedPosition(const QString& text);

} // namespace shashki
