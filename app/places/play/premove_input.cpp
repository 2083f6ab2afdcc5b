#include "play/premove_input.h"

#include "rules/move_generator.h"

#include <QMouseEvent>

namespace shashki {

PremoveInput::PremoveInput(BoardWidget& board) : board_(board) {
    board.installEventFilter(this);
}

std::optional<Move> PremoveInput::take() {
    const std::optional<Square> from = std::exchange(from_, std::nullopt);
    const std::optional<Square> to = std::exchange(to_, std::nullopt);
    if (from && !to && board_.position().own().contains(*from))
        board_.select(*from);
    MoveList fitting;
    for (const Move move : legalMoves(board_.position()))
        if (move.from() == from && move.to() == to)
            fitting.push(move);
    return fitting.size() == 1 ? std::optional(fitting.front()) : std::nullopt;
}

void PremoveInput::clear() {
    from_.reset();
    to_.reset();
}

BoardMarks PremoveInput::marks() const {
    if (from_ && to_)
        return {{{{*from_, *to_}, markColour::yellow}}};
    return from_ ? BoardMarks{{}, {{*from_, markColour::yellow}}} : BoardMarks();
}

bool PremoveInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool isPress =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!(isPress && waiting_) && !(event->type() == QEvent::MouseButtonRelease && isHeld_))
        return false;
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    const std::optional<Square> square = mouse.button() == Qt::LeftButton
                                             ? board_.boardGeometry().squareUnder(mouse.position())
                                             : std::nullopt;
    if (isPress)
        press(square);
    else
        release(square);
    emit changed();
    return true;
}

void PremoveInput::press(std::optional<Square> square) {
    isHeld_ = square && board_.position().pieces(*waiting_).contains(*square);
    if (square && from_ && !to_ && !isHeld_) {
        to_ = square;
        return;
    }
    clear();
    if (isHeld_)
        from_ = square;
}

void PremoveInput::release(std::optional<Square> square) {
    isHeld_ = false;
    if (waiting_ && from_ && square != from_)
        to_ = square;
    else if (const std::optional<Square> held = board_.selectedSquare(); held && square && square != held)
        board_.activate(*square);
}

} // namespace shashki
