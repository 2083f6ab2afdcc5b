#pragma once

namespace shashki {

class MainWindow;

/// Makes the whole window work by keyboard. Space and the arrows are shortcuts there, so a control
/// that has the focus is given first claim to the keys that work it. Enter presses a button, and
/// Esc goes back to the board.
void shareKeysWithFocus(MainWindow& window);

} // namespace shashki
