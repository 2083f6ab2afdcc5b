#pragma once

// The ways from one place to another. The places themselves know nothing of each other.

#include "main_window.h"

namespace shashki {

/// `window` has the places of makePlaces().
void linkPlaces(MainWindow& window, AppContext& context);

/// Does what `shashki --fen` asks for: shows the position in Analyse, or a notice of what is wrong with it.
void analyseFen(MainWindow& window, Notices& notices, const QString& fen);

} // namespace shashki
