#include "editor/piece_placer.h"

#include <QMouseEvent>

namespace shashki {

PiecePlacer::PiecePlacer(BoardWidget& board) : board_(board) {
    board.installEventFilter(this);
    connect(&board, &BoardWidget::pressedWhileLocked, this, [this] {
        if (const std::optional<Square> square = board_.cursorSquare(); square && active_)
            toggle(*square);
    });
}

void PiecePlacer::setActive(bool active) {
    active_ = active;
    stroke_.reset();
}

bool PiecePlacer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!active_)
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: press(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseMove: drag(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseButtonRelease: release(); return true;
    default: return false;
    }
}

void PiecePlacer::press(const QMouseEvent& event) {
    const std::optional<Square> square = board_.boardGeometry().squareUnder(event.position());
    if (square && event.button() == Qt::LeftButton) {
        stroke_ = {board_.position(), *square};
    } else if (square && event.button() == Qt::RightButton) {
        emit placed(board_.position().with(*square, std::nullopt));
        emit cleared(*square, false);
    }
}

/// A stroke that began on a piece carries it, off the board too. Any other paints the squares it crosses.
void PiecePlacer::drag(const QMouseEvent& event) {
    const BoardGeometry geometry = board_.boardGeometry();
    const std::optional<Square> square = geometry.squareUnder(event.position());
    const bool onLightSquare = !square && geometry.field().contains(event.position());
    if (!stroke_ || onLightSquare || (square == stroke_->start && !stroke_->moved))
        return;
    stroke_->moved = true;
    const std::optional<Piece> carried = piece_ ? stroke_->before.pieceAt(stroke_->start) : std::nullopt;
    const Position base = carried ? stroke_->before.with(stroke_->start, std::nullopt)
                                  : board_.position().with(stroke_->start, piece_);
    emit placed(square ? base.with(*square, carried ? carried : piece_) : base);
}

void PiecePlacer::release() {
    if (const std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt); stroke && !stroke->moved)
        toggle(stroke->start);
}

void PiecePlacer::toggle(Square square) {
    const Position& position = board_.position();
    emit placed(position.with(square, position.pieceAt(square) == piece_ ? std::nullopt : piece_));
    if (!piece_)
        emit cleared(square, true);
}

} // namespace shashki
