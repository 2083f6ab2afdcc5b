#pragma once

// The ways into the files of games from outside the Analyse place.

#include "shell/main_window.h"

namespace shashki {

/// Lets files be opened from any place and dropped on the window, and sends finished games to
/// "My games". `window` has the places of makePlaces().
void linkFiles(MainWindow& window);

/// Does what `shashki FILE` asks for.
void openGamesFile(MainWindow& window, const QString& path);

} // namespace shashki
