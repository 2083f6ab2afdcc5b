#include "rules/line.h"

namespace shashki {

Line::Line(const Position& start, std::span<const Move> moves) : states_{State{start, {}}} {
    append(moves);
}

void Line::push(Move move) {
    states_.push_back({position().after(move), counters().after(position(), move)});
    moves_.push_back(move);
}

void Line::append(std::span<const Move> moves) {
    for (const Move move : moves)
        push(move);
}

void Line::pop() {
    states_.pop_back();
    moves_.pop_back();
}

Line Line::truncated(int plies) const {
    Line shorter = *this;
    while (shorter.plies() > plies)
        shorter.pop();
    return shorter;
}

int Line::occurrences() const {
    int count = 0;
    for (int back = 0; back <= counters().sinceCaptureOrManMove; back += 2)
        count += positionAt(plies() - back) == position() ? 1 : 0;
    return count;
}

} // namespace shashki
