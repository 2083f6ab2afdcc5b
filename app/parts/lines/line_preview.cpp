#include "lines/line_preview.h"

#include "widgets/theme.h"

namespace shashki {

LinePreview::LinePreview(const BoardWidget& model, QWidget* parent) : BoardWidget(parent), model_(model) {
    hide();
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFocusPolicy(Qt::NoFocus);
    setAnimationSpeed(AnimationSpeed::Off);
}

void LinePreview::showNear(const QWidget& anchor, QRect part, const Line& line) {
    if (line.plies() == 0) {
        hide();
        return;
    }
    QWidget* top = anchor.window();
    if (parentWidget() != top)
        setParent(top);
    setTheme(model_.theme());
    setFlipped(model_.isFlipped());
    showLine(line);
    constexpr int gap = 3 * gridStep / 2;
    constexpr int smallest = 16 * gridStep;
    const QRect lines(anchor.mapTo(top, part.topLeft()), part.size());
    const int roomBelow = top->height() - lines.bottom() - gap - 8 * gridStep;
    const bool below = roomBelow >= smallest;
    const int side = std::min(lines.width(), below ? roomBelow : lines.top() - 2 * gap);
    setGeometry(lines.center().x() - side / 2, below ? lines.bottom() + gap : lines.top() - gap - side, side,
                side);
    raise();
    show();
}

} // namespace shashki
