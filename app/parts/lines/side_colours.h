#pragma once

#include "rules/square.h"

#include <QColor>

namespace shashki {

/// What stands for each side in bars, graphs and scores, in a light window and a dark one alike.
inline constexpr BySide<QColor> sideColours{{QColor(244, 242, 236), QColor(62, 64, 70)}};

} // namespace shashki
