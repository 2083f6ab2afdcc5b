#pragma once

#include "board/board_scene.h"
#include "board/board_theme.h"

#include <QImage>

namespace shashki {

/// A board to be shown outside the program. Both kinds of file carry its FEN as their description.
struct BoardPicture {
    BoardScene scene;
    bool flipped = false;
    bool coordinates = true;
    /// Nothing for a black-and-white diagram.
    std::optional<BoardTheme> theme;

    QImage image() const;
    QByteArray png() const;
#ifdef QT_SVG_LIB
    QByteArray svg() const;
#endif
};

} // namespace shashki
