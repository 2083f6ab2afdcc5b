#include "notation/drawing_tool.h"

#include "notation/mark_colours.h"

#include <QMouseEvent>

namespace shashki {
namespace {

Ink inkFor(Qt::KeyboardModifiers keys) {
    const bool second = keys.testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (keys.testFlag(Qt::ShiftModifier))
        return second ? Ink::Yellow : Ink::Red;
    return second ? Ink::Blue : Ink::Green;
}

/// An arrow between the ends of exactly one capture follows its route.
Arrow arrowOf(const Drawing& drawing, const Position& position) {
    std::vector<Route> routes = legalRoutes(position);
    std::erase_if(routes, [&](const Route& route) {
        return route.move.from() != drawing.from || route.move.to() != drawing.to;
    });
    return routes.size() == 1 ? Arrow::along(routes.front(), colourOf(drawing.ink))
                              : Arrow{{drawing.from, drawing.to}, colourOf(drawing.ink)};
}

} // namespace

BoardMarks marksOf(const std::vector<Drawing>& drawings, const Position& position) {
    BoardMarks marks;
    for (const Drawing& drawing : drawings) {
        if (drawing.isArrow())
            marks.arrows.push_back(arrowOf(drawing, position));
        else
            marks.squares.push_back({drawing.from, colourOf(drawing.ink)});
    }
    return marks;
}

DrawingTool::DrawingTool(BoardWidget& board, GameDocument& document) : board_(board), document_(document) {
    board.setContextMenuPolicy(Qt::PreventContextMenu);
    board.installEventFilter(this);
}

BoardMarks DrawingTool::marks() const {
    std::vector<Drawing> drawings = document_.tree().notes(document_.current()).drawings;
    if (stroke_)
        drawings.push_back(*stroke_);
    return marksOf(drawings, document_.position());
}

bool DrawingTool::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: begin(*static_cast<QMouseEvent*>(event)); break;
    case QEvent::MouseMove: extend(*static_cast<QMouseEvent*>(event)); break;
    case QEvent::MouseButtonRelease: finish(*static_cast<QMouseEvent*>(event)); break;
    case QEvent::KeyPress: return takeKey(*static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease: followCursor(); break;
    default: break;
    }
    return false;
}

void DrawingTool::begin(const QMouseEvent& event) {
    const auto square = board_.boardGeometry().squareUnder(event.position());
    // With a piece in the hand, the right button only puts it back.
    const bool holdsPiece = event.buttons().testFlag(Qt::LeftButton);
    if (!enabled_ || event.button() != Qt::RightButton || !square || holdsPiece)
        return;
    stroke_ = {*square, *square, inkFor(event.modifiers())};
    byKeys_ = false;
    emit strokeChanged();
}

void DrawingTool::extend(const QMouseEvent& event) {
    if (!stroke_ || byKeys_)
        return;
    stroke_->to = board_.boardGeometry().squareUnder(event.position()).value_or(stroke_->to);
    emit strokeChanged();
}

void DrawingTool::finish(const QMouseEvent& event) {
    if (!stroke_ || event.button() != Qt::RightButton)
        return;
    Drawing drawing = *stroke_;
    stroke_.reset();
    const BoardGeometry geometry = board_.boardGeometry();
    drawing.to = geometry.squareUnder(event.position()).value_or(drawing.to);
    if (geometry.field().contains(event.position()))
        toggle(drawing);
    emit strokeChanged();
}

bool DrawingTool::takeKey(const QKeyEvent& event) {
    const std::optional<Square> square = board_.cursorSquare();
    const bool enter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (!enabled_ || !square || !enter || !event.modifiers().testFlag(Qt::ShiftModifier))
        return false;
    byKeys_ = true;
    if (const std::optional<Drawing> begun = std::exchange(stroke_, std::nullopt))
        toggle({begun->from, *square, begun->ink});
    else
        stroke_ = {*square, *square, event.modifiers().testFlag(Qt::ControlModifier) ? Ink::Red : Ink::Green};
    emit strokeChanged();
    return true;
}

void DrawingTool::followCursor() {
    if (!stroke_ || !byKeys_)
        return;
    if (const std::optional<Square> square = board_.cursorSquare())
        stroke_->to = *square;
    else
        stroke_.reset();
    emit strokeChanged();
}

void DrawingTool::toggle(const Drawing& drawing) {
    document_.editHere([drawing](GameTree& tree, NodeId node) { tree.toggleDrawing(node, drawing); });
}

} // namespace shashki
