#include "line_preview.h"

#include "theme.h"

namespace shashki {

LinePreview::LinePreview(const BoardWidget& model) : model_(model) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFocusPolicy(Qt::NoFocus);
    setAnimationSpeed(AnimationSpeed::Off);
}

void LinePreview::showBelow(const QWidget& anchor, const Line& line) {
    QWidget* top = anchor.window();
    if (parentWidget() != top)
        setParent(top);
    setTheme(model_.theme());
    setFlipped(model_.isFlipped());
    showLine(line);
    const QPoint below = anchor.mapTo(top, QPoint(anchor.width() / 2, anchor.height() + 3 * gridStep / 2));
    const int side = std::min(anchor.width(), top->height() - below.y() - 8 * gridStep);
    setGeometry(below.x() - side / 2, below.y(), side, side);
    raise();
    show();
}

} // namespace shashki
