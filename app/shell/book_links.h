#pragma once

#include "shell/main_window.h"

namespace shashki {

/// The ways from Books to the other places of makePlaces().
void linkBooks(MainWindow& window);

} // namespace shashki
