#pragma once

#include "board/board_widget.h"
#include "place/line_cursor.h"

namespace shashki {

/// "Show me": a second board that covers the real one, plays a line with an arrow before each move, and goes.
/// A click ends it early, and so does a new position on the real board.
class LineShow : public BoardWidget {
    Q_OBJECT

public:
    LineShow(BoardWidget& real, const Line& line);

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { deleteLater(); }

private:
    void showMove();

    LineCursor cursor_{std::chrono::milliseconds(1100)};
};

} // namespace shashki
