#pragma once

#include "board/board_widget.h"
#include "coach/explanation.h"
#include "place/line_cursor.h"

namespace shashki {

/// "Show me": a second board that covers the real one, plays some lines with an arrow before each move, and
/// goes. A click ends it early, and so does a new position on the real board.
class LineShow : public BoardWidget {
    Q_OBJECT

public:
    LineShow(BoardWidget& real, Demonstration shown);

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { deleteLater(); }

private:
    void playNext();
    void showMove();

    Demonstration shown_;
    std::size_t played_ = 0;
    LineCursor cursor_{std::chrono::milliseconds(1100)};
};

} // namespace shashki
