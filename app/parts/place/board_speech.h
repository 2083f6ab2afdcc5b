#pragma once

namespace shashki {

class BoardWidget;

/// Tells a screen reader each move that `board` shows, and what the keyboard's cursor has done there.
void speakFor(BoardWidget& board);

} // namespace shashki
