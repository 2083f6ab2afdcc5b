#pragma once

#include "board/board_widget.h"

namespace shashki {

/// Takes a person's next move on a board while the opponent thinks: a piece and a square, clicked or dragged.
/// The right button or another click drops it.
class PremoveInput : public QObject {
    Q_OBJECT

public:
    explicit PremoveInput(BoardWidget& board);

    /// The side that may enter one now.
    void setWaiting(std::optional<Side> side) { waiting_ = side; }
    /// For the person's turn: the move, if just one legal move fits. A piece without a square is picked up
    /// on the board.
    std::optional<Move> take();
    void clear();
    BoardMarks marks() const;

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void press(std::optional<Square> square);
    void release(std::optional<Square> square);

    BoardWidget& board_;
    std::optional<Side> waiting_;
    std::optional<Square> from_;
    std::optional<Square> to_;
    /// The button went down on `from_`. The turn may come before it goes up.
    bool isHeld_ = false;
};

} // namespace shashki
