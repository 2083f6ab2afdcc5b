#pragma once

#include "proof/result_bounds.h"

#include <QString>

namespace shashki {

/// "Draw, proven", "White cannot lose", "White wins, proven", or that nothing is. Unless a win `isInPlay`, so
/// that no move count can stop it, it is said to be one in theory.
QString provenText(const ResultBounds& bounds, Side toMove, bool isInPlay = false);

} // namespace shashki
