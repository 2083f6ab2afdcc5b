#pragma once

#include "rules/square.h"

#include <QColor>

namespace shashki {

enum class BoardTheme : std::uint8_t { Walnut, Tournament, Slate };

/// The material that one side's pieces are turned from.
struct PieceColours {
    QColor lit;
    QColor body;
    QColor shaded;
    QColor outline;
    /// A king's centre, and the crown on it.
    QColor inlay;
    QColor crown;
};

struct BoardColours {
    QColor lightSquare;
    QColor darkSquare;
    QColor frame;
    QColor coordinates;
    /// Translucent, laid over the squares of the last move.
    QColor lastMove;
    /// Whether the squares show the grain of wood.
    bool grain = false;
    BySide<PieceColours> pieces;
};

BoardColours coloursOf(BoardTheme theme);

} // namespace shashki
