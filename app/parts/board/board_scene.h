#pragma once

// All that a board shows at one moment, as plain values that any canvas can be painted from.

#include "rules/route.h"

#include <QColor>
#include <QPointF>

namespace shashki {

namespace markColour {
inline constexpr QColor green{34, 170, 100};
inline constexpr QColor red{226, 66, 54};
inline constexpr QColor blue{44, 124, 240};
inline constexpr QColor yellow{248, 186, 30};
} // namespace markColour

struct Arrow {
    /// From the tail to the head: at least two squares.
    std::vector<Square> path;
    QColor colour = markColour::blue;
    /// The width, where 1 is the usual one.
    qreal weight = 1;

    /// An arrow through each landing square of `route`.
    static Arrow along(const Route& route, QColor colour = markColour::blue, qreal weight = 1);
    /// `move` must be legal.
    static Arrow along(const Position& position, Move move, QColor colour = markColour::blue,
                       qreal weight = 1);

    bool operator==(const Arrow&) const = default;
};

struct MarkedSquare {
    Square square;
    QColor colour = markColour::blue;
    /// Drawn in a corner, to say without colour what the colour says. Null for none.
    QChar sign;

    bool operator==(const MarkedSquare&) const = default;
};

/// What is drawn over a position to explain it.
struct BoardMarks {
    std::vector<Arrow> arrows;
    std::vector<MarkedSquare> squares;

    bool operator==(const BoardMarks&) const = default;
};

/// A piece that is off its square: in the hand, or on its way.
struct LiftedPiece {
    Piece piece;
    QPointF centre;
    /// From 0, on the board, to 1.
    qreal height = 0;
};

struct BoardScene {
    /// Of a jumped piece, until the move ends.
    static constexpr qreal ghostlyOpacity = 0.42;

    Position position;
    /// The route of the last move, or of the one being entered.
    std::vector<Square> trail;
    /// Pieces of `position` that have been jumped.
    SquareSet ghosts;
    qreal ghostOpacity = ghostlyOpacity;
    std::optional<LiftedPiece> lifted;

    std::optional<Square> selected;
    /// Where the selected piece can land next, and where its longer captures end.
    SquareSet targets;
    SquareSet farTargets;
    SquareSet capturers;
    std::optional<Square> cursor;
    BoardMarks marks;
};

/// The start square of `route` and each landing square.
std::vector<Square> pathOf(const Route& route);

/// `before` with the first `hops` hops of `route` made, and the pieces jumped so far as ghosts.
BoardScene sceneAfterHops(const Position& before, const Route& route, int hops);

} // namespace shashki
