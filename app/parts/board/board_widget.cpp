#include "board/board_widget.h"

#include "board/board_accessibility.h"

#include <QPainter>

namespace shashki {

BoardWidget::BoardWidget(QWidget* parent) : QWidget(parent) {
    installBoardAccessibility();
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&player_, &MovePlayer::frameChanged, this, qOverload<>(&QWidget::update));
    connect(&player_, &MovePlayer::landed, this, &BoardWidget::landed);
}

void BoardWidget::showLine(const Line& line) {
    const Position before = line.positionAt(std::max(0, line.plies() - 1));
    std::optional<Route> route;
    if (line.plies() > 0)
        route = routeOf(before, line.moves().back());
    if (line.position() == position_) {
        if (!route || !lastRoute_ || route->move != lastRoute_->move)
            lastRoute_ = route;
        update();
        return;
    }

    int hopsMade = 0;
    if (route && entered_ && entered_->route.move == route->move) {
        route = entered_->route;
        hopsMade = entered_->hopsMade;
    }
    const bool follows = before == position_;
    position_ = line.position();
    lastRoute_ = route;
    marks_ = {};
    entry_ = MoveEntry(position_);
    cancelEntry();
    if (route && follows && isVisible())
        player_.play({before, *route, hopsMade});
    else
        player_.finish();
    emit positionChanged();
}

void BoardWidget::setMarks(BoardMarks marks) {
    marks_ = std::move(marks);
    update();
}

void BoardWidget::setInteractive(bool interactive) {
    if (std::exchange(interactive_, interactive) != interactive)
        cancelEntry();
}

void BoardWidget::setFlipped(bool flipped) {
    flipped_ = flipped;
    update();
    emit lookChanged();
}

void BoardWidget::setTheme(BoardTheme theme) {
    theme_ = theme;
    update();
    emit lookChanged();
}

void BoardWidget::setCoordinatesShown(bool shown) {
    coordinates_ = shown;
    update();
}

void BoardWidget::setCursorSquare(std::optional<Square> square) {
    cursor_ = square;
    update();
    if (square)
        announceCursor(*this, *square);
}

BoardGeometry BoardWidget::boardGeometry() const {
    return {rect(), flipped_, devicePixelRatioF()};
}

BoardScene BoardWidget::scene() const {
    if (player_.isPlaying()) {
        BoardScene moving = player_.scene(boardGeometry());
        moving.cursor = cursor_;
        return moving;
    }
    BoardScene still = interactive_ ? entry_.scene() : BoardScene{.position = position_};
    still.cursor = cursor_;
    if (still.trail.empty() && lastRoute_)
        still.trail = pathOf(*lastRoute_);
    if (still.marks.arrows.empty())
        still.marks = marks_;
    if (press_ && press_->dragging && still.selected) {
        if (const auto piece = still.position.pieceAt(*still.selected))
            still.lifted = {*piece, press_->at, 1};
        still.position = still.position.with(*still.selected, std::nullopt);
    }
    return still;
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    canvas_.paint(painter, {boardGeometry(), theme_, coordinates_, devicePixelRatioF()}, scene());
}

} // namespace shashki
