#pragma once

#include "board/board_canvas.h"
#include "board/move_entry.h"
#include "board/move_player.h"
#include "rules/line.h"

#include <QWidget>

namespace shashki {

/// Shows a position and lets a person enter a move by mouse or keyboard. It knows nothing of games:
/// an entered move is only announced, and appears once the owner shows the line that contains it.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    explicit BoardWidget(QWidget* parent = nullptr);

    /// Shows the end of `line` with its last move marked, and animates that move if it was made
    /// from the position on the board. A new position drops the marks and any half-entered move.
    void showLine(const Line& line);
    const Position& position() const { return position_; }
    /// Of the move that led to position(), if one did.
    const std::optional<Route>& lastRoute() const { return lastRoute_; }

    void setMarks(BoardMarks marks);
    const BoardMarks& marks() const { return marks_; }

    /// Whether moves can be entered.
    void setInteractive(bool interactive);
    bool isInteractive() const { return interactive_; }
    /// Whether one click plays a piece's only move, or the only move to a square.
    void setOneClickMoves(bool on) { oneClickMoves_ = on; }

    void setFlipped(bool flipped);
    bool isFlipped() const { return flipped_; }
    /// The one at the bottom.
    Side nearSide() const { return flipped_ ? Side::Black : Side::White; }
    void setTheme(BoardTheme theme);
    BoardTheme theme() const { return theme_; }
    void setCoordinatesShown(bool shown);

    void setAnimationSpeed(AnimationSpeed speed) { player_.setSpeed(speed); }
    bool isAnimating() const { return player_.isPlaying(); }
    void finishAnimation() { player_.finish(); }

    /// What is on the screen at this moment, and where.
    BoardScene scene() const;
    BoardGeometry boardGeometry() const;

    /// Does what a click on `square` does.
    void activate(Square square);
    /// Picks up the piece on `square`, and plays nothing yet.
    void select(Square square) { pick(square); }
    std::optional<Square> selectedSquare() const { return entry_.selected(); }
    /// The keyboard's cursor, while it is on.
    std::optional<Square> cursorSquare() const { return cursor_; }
    void setCursorSquare(std::optional<Square> square);

signals:
    void moveEntered(shashki::Move move);
    /// A click on a board that is not interactive.
    void pressedWhileLocked();
    void promptChanged(shashki::MoveEntry::Prompt prompt);
    /// A piece has come down on a square, by hand or in an animation.
    void landed(const shashki::Hop& hop);
    void positionChanged();
    void lookChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The mouse button is down on the selected piece.
    struct Press {
        QPointF start;
        QPointF at;
        bool wasSelected = false;
        bool dragging = false;
        /// A drop on the start square ends a capture in a ring only if the piece has been on its way.
        bool passedTarget = false;
    };

    /// A move that is being announced, with the hops that the person has already seen made.
    struct Entered {
        Route route;
        int hopsMade = 0;
    };

    void pick(Square square, bool dropped = false);
    bool playOnlyMove(Square square);
    void release(const Press& press, std::optional<Square> square);
    void announce(Entered entered);
    void cancelEntry();
    void entryChanged();
    bool wantsKey(const QKeyEvent& event) const;
    Square firstCursorSquare() const;

    Position position_ = Position::start();
    std::optional<Route> lastRoute_;
    BoardMarks marks_;

    bool interactive_ = false;
    bool oneClickMoves_ = false;
    MoveEntry entry_{position_};
    std::optional<Press> press_;
    std::optional<Entered> entered_;
    std::optional<Square> cursor_;

    bool flipped_ = false;
    BoardTheme theme_ = BoardTheme::Walnut;
    bool coordinates_ = true;
    BoardCanvas canvas_;
    MovePlayer player_;
};

} // namespace shashki
