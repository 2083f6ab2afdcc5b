#include "place/line_cursor.h"

namespace shashki {

LineCursor::LineCursor(std::chrono::milliseconds pace) : pace_(pace) {
    connect(&timer_, &QTimer::timeout, this, [this] { playFrom(ply_ + 1); });
}

std::optional<Move> LineCursor::comingMove() const {
    return ply_ < line_.plies() ? std::optional(line_.moves()[ply_]) : std::nullopt;
}

void LineCursor::setLine(Line line, int ply, std::optional<int> listedPlies) {
    stop();
    ply_ = std::clamp(ply, 0, line.plies());
    listedPlies_ = listedPlies;
    if (line != line_) {
        line_ = std::move(line);
        tree_ = GameTree(line_);
        nodes_ = tree_.pathTo(tree_.endOfLine());
        nodes_.insert(nodes_.begin(), NodeId::Root);
        emit edited();
    }
    emit changed();
}

void LineCursor::append(Move move) {
    Line longer = line_;
    longer.push(move);
    showEndOf(longer);
}

void LineCursor::goTo(int ply) {
    moveTo(ply, false);
}

void LineCursor::playFrom(int ply) {
    moveTo(ply, true);
}

void LineCursor::moveTo(int ply, bool playsOn) {
    stop();
    ply_ = std::clamp(ply, 0, line_.plies());
    if (playsOn && comingMove())
        timer_.start(pause());
    emit changed();
    emit moved();
}

std::chrono::milliseconds LineCursor::pause() const {
    const int hops = ply_ == 0 ? 0 : line_.moves()[ply_ - 1].captured().count();
    return pace_ + pace_ * hops / 4;
}

} // namespace shashki
