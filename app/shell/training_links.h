#pragma once

// The ways into and out of the Train place.

#include "shell/main_window.h"

namespace shashki {

/// `window` has the places of makePlaces().
void linkTraining(MainWindow& window, AppContext& context);

} // namespace shashki
