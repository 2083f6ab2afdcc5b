#pragma once

// The ways out of the window: pictures of the board, and games on paper.

#include "shell/main_window.h"

namespace shashki {

/// `window` has the places of makePlaces().
void linkSharing(MainWindow& window, AppContext& context);

} // namespace shashki
