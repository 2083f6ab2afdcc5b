#pragma once

#include "board/board_widget.h"

namespace shashki {

/// While it is active, turns what the mouse and the keyboard's cursor do on a board into changes of
/// the position there: a click puts the chosen piece down or picks it up again, a drag moves a
/// piece, and the right button clears a square.
class PiecePlacer : public QObject {
    Q_OBJECT

public:
    explicit PiecePlacer(BoardWidget& board);

    void setActive(bool active);
    /// With nothing, a click clears a square.
    void setPiece(std::optional<Piece> piece) { piece_ = piece; }

signals:
    /// It need not be valid.
    void placed(const shashki::Position& position);
    /// Follows placed(), where a square was cleared by a click with no piece chosen, or by the right button.
    void cleared(shashki::Square square, bool byTool);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The left button is down.
    struct Stroke {
        Position before;
        Square start;
        bool moved = false;
    };

    void press(const QMouseEvent& event);
    void drag(const QMouseEvent& event);
    void release();
    void toggle(Square square);

    BoardWidget& board_;
    bool active_ = false;
    std::optional<Piece> piece_ = Piece{Side::White, Kind::Man};
    std::optional<Stroke> stroke_;
};

} // namespace shashki
