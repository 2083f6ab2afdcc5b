#pragma once

// The ways from one place to another. The places themselves know nothing of each other.

#include "rules/line.h"
#include "shell/main_window.h"

namespace shashki {

/// `window` has the places of makePlaces().
void linkPlaces(MainWindow& window, AppContext& context);

/// Shows `line` in Analyse after `ply` moves, with the board turned as it is in the current place.
void analyseLine(MainWindow& window, const Line& line, int ply);

/// Does what `shashki --fen` asks for: shows the position in Analyse, or a notice of what is wrong with it.
void analyseFen(MainWindow& window, Notices& notices, const QString& fen);

} // namespace shashki
