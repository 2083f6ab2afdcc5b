#pragma once

#include "board/board_widget.h"
#include "notation/game_document.h"

namespace shashki {

/// `drawings` as a board shows them on `position`.
BoardMarks marksOf(const std::vector<Drawing>& drawings, const Position& position);

/// Lets the right mouse button draw on a board: a click marks a square and a drag makes an arrow.
/// With the keyboard's cursor, Shift+Enter stands for the button going down and for its coming up.
/// The drawings belong to the document's current move, and drawing one again takes it away.
class DrawingTool : public QObject {
    Q_OBJECT

public:
    DrawingTool(BoardWidget& board, GameDocument& document);

    void setEnabled(bool enabled) { enabled_ = enabled; }
    /// The current move's drawings, and the one under the hand.
    BoardMarks marks() const;

signals:
    void strokeChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void begin(const QMouseEvent& event);
    void extend(const QMouseEvent& event);
    void finish(const QMouseEvent& event);
    /// Returns whether the key was for drawing.
    bool takeKey(const QKeyEvent& event);
    void followCursor();
    void toggle(const Drawing& drawing);

    BoardWidget& board_;
    GameDocument& document_;
    bool enabled_ = true;
    std::optional<Drawing> stroke_;
    bool byKeys_ = false;
};

} // namespace shashki
