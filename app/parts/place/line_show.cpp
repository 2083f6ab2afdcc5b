#include "place/line_show.h"

namespace shashki {

LineShow::LineShow(BoardWidget& real, const Line& line) : BoardWidget(&real) {
    setObjectName("line-show");
    setFocusPolicy(Qt::NoFocus);
    setGeometry(real.rect());
    setFlipped(real.isFlipped());
    setTheme(real.theme());
    cursor_.setLine(line, 0);
    connect(&cursor_, &LineCursor::moved, this, &LineShow::showMove);
    connect(&real, &BoardWidget::positionChanged, this, &QObject::deleteLater);
    connect(&real, &BoardWidget::lookChanged, this, &QObject::deleteLater);
    cursor_.playFrom(0);
    show();
}

void LineShow::showMove() {
    showLine(cursor_.lineSoFar());
    const QColor colour = position().toMove() == nearSide() ? markColour::green : markColour::red;
    if (const std::optional<Move> next = cursor_.comingMove())
        setMarks({.arrows = {Arrow::along(position(), *next, colour)}});
    else
        QTimer::singleShot(2 * cursor_.pause(), this, &QObject::deleteLater);
}

} // namespace shashki
