#include "place/line_show.h"

#include "coach/tactic.h"

namespace shashki {

LineShow::LineShow(BoardWidget& real, Demonstration shown) : BoardWidget(&real), shown_(std::move(shown)) {
    setObjectName("line-show");
    setFocusPolicy(Qt::NoFocus);
    setGeometry(real.rect());
    setFlipped(real.isFlipped());
    setTheme(real.theme());
    connect(&cursor_, &LineCursor::moved, this, &LineShow::showMove);
    connect(&real, &BoardWidget::positionChanged, this, &QObject::deleteLater);
    connect(&real, &BoardWidget::lookChanged, this, &QObject::deleteLater);
    playNext();
    show();
}

void LineShow::playNext() {
    if (played_ == shown_.lines.size()) {
        deleteLater();
        return;
    }
    cursor_.setLine(shown_.lines[played_++], 0);
    cursor_.playFrom(0);
}

void LineShow::showMove() {
    showLine(cursor_.lineSoFar());
    const QColor colour = position().toMove() == nearSide() ? markColour::green : markColour::red;
    BoardMarks marks;
    // The marked pieces are followed through the first line.
    const SquareSet marked =
        played_ == 1 ? followedThrough(cursor_.lineSoFar().moves(), shown_.marked) : SquareSet();
    for (const Square square : marked)
        marks.squares.push_back({square, markColour::red});
    if (const std::optional<Move> next = cursor_.comingMove())
        marks.arrows.push_back(Arrow::along(position(), *next, colour));
    else
        QTimer::singleShot(2 * cursor_.pause(), this, &LineShow::playNext);
    setMarks(marks);
}

} // namespace shashki
