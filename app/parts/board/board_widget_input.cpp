// BoardWidget's mouse and keyboard. Both come down to picking squares for a MoveEntry.

#include "board/board_widget.h"
#include "rules/move_generator.h"

#include <QApplication>
#include <QMouseEvent>

namespace shashki {
namespace {

/// The cursor keeps to the dark squares, which it takes as eight rows of four.
Square steppedCursor(Square square, int key, bool flipped) {
    const int sign = flipped ? -1 : 1;
    const int right = static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left);
    const int up = static_cast<int>(key == Qt::Key_Up) - static_cast<int>(key == Qt::Key_Down);
    const int column = std::clamp(indexOf(square) % 4 + sign * right, 0, 3);
    const int row = std::clamp(rankOf(square) + sign * up, 0, 7);
    return squareFromIndex(4 * row + column);
}

} // namespace

void BoardWidget::activate(Square square) {
    finishAnimation();
    if (!interactive_)
        emit pressedWhileLocked();
    else if (!playOnlyMove(square))
        pick(square);
}

void BoardWidget::pick(Square square, bool dropped) {
    const int hopsBefore = entry_.hopsMade();
    const auto route = entry_.pick(square);
    entryChanged();
    if (route) {
        const bool droppedOnEnd = dropped && square == route->move.to();
        announce({*route, droppedOnEnd ? static_cast<int>(route->hops.size()) : hopsBefore});
    } else if (entry_.hopsMade() > hopsBefore) {
        emit landed(entry_.lastHop());
    }
}

bool BoardWidget::playOnlyMove(Square square) {
    const bool midEntry = entry_.hopsMade() > 0 || entry_.prompt() == MoveEntry::Prompt::ChooseRoute;
    const bool isTargetOfSelection = entry_.selected() && !position_.own().contains(square);
    const auto route = entry_.onlyMoveAt(square);
    if (!oneClickMoves_ || midEntry || isTargetOfSelection || !route)
        return false;
    cancelEntry();
    announce({*route});
    return true;
}

void BoardWidget::announce(Entered entered) {
    const Move move = entered.route.move;
    entered_ = std::move(entered);
    emit moveEntered(move);
    entered_.reset();
}

void BoardWidget::cancelEntry() {
    entry_.cancel();
    press_.reset();
    unsetCursor();
    entryChanged();
}

void BoardWidget::entryChanged() {
    update();
    emit promptChanged(entry_.prompt());
}

void BoardWidget::mousePressEvent(QMouseEvent* event) {
    finishAnimation();
    const auto square = boardGeometry().squareUnder(event->position());
    if (event->button() != Qt::LeftButton || !square) {
        cancelEntry();
        return;
    }
    setCursorSquare(std::nullopt);
    // A press on a piece may become a drag, so what a click on it does waits for the release.
    const bool wasSelected = square == entry_.selected();
    const bool onOwnPiece = interactive_ && position_.own().contains(*square);
    if (!wasSelected && onOwnPiece)
        pick(*square);
    else if (!wasSelected)
        activate(*square);
    if (square == entry_.selected())
        press_ = Press{event->position(), event->position(), wasSelected};
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
    const auto square = boardGeometry().squareUnder(event->position());
    if (!press_) {
        const SquareSet live = position_.own() | entry_.nextSquares() | entry_.lastSquares();
        setCursor(interactive_ && square && live.contains(*square) ? Qt::PointingHandCursor
                                                                   : Qt::ArrowCursor);
        return;
    }
    press_->at = event->position();
    press_->dragging |= (press_->at - press_->start).manhattanLength() >= QApplication::startDragDistance();
    press_->passedTarget |= square && entry_.nextSquares().contains(*square);
    if (press_->dragging) {
        setCursor(Qt::ClosedHandCursor);
        update();
    }
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !press_)
        return;
    const Press press = *press_;
    press_.reset();
    unsetCursor();
    update();
    release(press, boardGeometry().squareUnder(event->position()));
}

void BoardWidget::release(const Press& press, std::optional<Square> square) {
    if (!square)
        return;
    if (square != entry_.selected()) {
        const bool isTarget = (entry_.nextSquares() | entry_.lastSquares()).contains(*square);
        if (isTarget || (entry_.hopsMade() == 0 && position_.vacant().contains(*square)))
            pick(*square, true);
        return;
    }
    const bool closesRing = entry_.lastSquares().contains(*square);
    if (press.dragging) {
        if (closesRing && press.passedTarget)
            pick(*square, true);
    } else if (press.wasSelected && closesRing) {
        pick(*square);
    } else if (!playOnlyMove(*square) && press.wasSelected && entry_.hopsMade() == 0) {
        cancelEntry();
    }
}

bool BoardWidget::event(QEvent* event) {
    // While the cursor is on, the arrow keys are the board's and not the window's shortcuts.
    if (event->type() == QEvent::ShortcutOverride && wantsKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

bool BoardWidget::wantsKey(const QKeyEvent& event) const {
    if ((event.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
        return false;
    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: return true;
    case Qt::Key_Escape: return cursor_ || entry_.selected() || entry_.prompt() != MoveEntry::Prompt::None;
    case Qt::Key_Space:
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Up:
    case Qt::Key_Down: return cursor_.has_value();
    default: return false;
    }
}

void BoardWidget::keyPressEvent(QKeyEvent* event) {
    finishAnimation();
    const int key = event->key();
    if (!wantsKey(*event)) {
        QWidget::keyPressEvent(event);
    } else if (key == Qt::Key_Escape) {
        if (!entry_.selected())
            setCursorSquare(std::nullopt);
        cancelEntry();
    } else if (!cursor_) {
        setCursorSquare(firstCursorSquare());
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        activate(*cursor_);
    } else {
        setCursorSquare(steppedCursor(*cursor_, key, flipped_));
    }
}

Square BoardWidget::firstCursorSquare() const {
    const MoveList moves = legalMoves(position_);
    return entry_.selected().value_or(moves.empty() ? squareFromIndex(0) : moves.front().from());
}

} // namespace shashki
