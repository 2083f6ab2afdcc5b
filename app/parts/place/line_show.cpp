#include "place/line_show.h"

namespace shashki {

LineShow::LineShow(BoardWidget& real, Line line) : BoardWidget(&real), line_(std::move(line)) {
    setObjectName("line-show");
    setFocusPolicy(Qt::NoFocus);
    setGeometry(real.rect());
    setFlipped(real.isFlipped());
    setTheme(real.theme());
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &LineShow::showNext);
    connect(&real, &BoardWidget::positionChanged, this, &QObject::deleteLater);
    connect(&real, &BoardWidget::lookChanged, this, &QObject::deleteLater);
    showNext();
    show();
}

void LineShow::showNext() {
    using namespace std::chrono_literals;
    if (++ply_ > line_.plies()) {
        deleteLater();
        return;
    }
    showLine(line_.truncated(ply_));
    if (ply_ < line_.plies()) {
        const bool isNear = position().toMove() == nearSide();
        setMarks({.arrows = {Arrow::along(position(), line_.moves()[ply_],
                                          isNear ? markColour::green : markColour::red)}});
    }
    const int hops = ply_ == 0 ? 0 : line_.moves()[ply_ - 1].captured().count();
    timer_.start((ply_ < line_.plies() ? 1100ms : 2200ms) + hops * 250ms);
}

} // namespace shashki
