#include "search/search_path.h"

namespace shashki {

void SearchPath::reset(const Line& line, DrawRules rules) {
    root_ = line.counters().sinceCaptureOrManMove;
    steps_.resize(root_ + maxPly + 1);
    for (int back = 0; back <= root_; ++back) {
        const Position& position = line.positionAt(line.plies() - back);
        steps_[root_ - back] = {position, keyOf(position), {}};
    }
    steps_[root_].counters = line.counters();
    rules_ = rules;
}

/// A position that returns within the search can be made to return again. One from before the root
/// has to have stood twice.
bool SearchPath::repeats(int ply) const {
    int earlier = 0;
    for (int back = 4; back <= step(ply).counters.sinceCaptureOrManMove; back += 2)
        if (key(ply - back) == key(ply) && (back <= ply || ++earlier == 2))
            return true;
    return false;
}

bool SearchPath::countRanOut(int ply) const {
    const Step& here = step(ply);
    return here.counters.mayHaveRunOut(rules_) && pliesUntilDrawn(here.position, here.counters, rules_) == 0;
}

bool isDrawnByRule(const Line& game, DrawRules rules) {
    return game.occurrences() >= 3 || pliesUntilDrawn(game.position(), game.counters(), rules) == 0;
}

std::vector<Position> repeatedPositions(const Line& game) {
    std::vector<Position> seen;
    std::vector<Position> repeated;
    for (int ply = game.plies() - game.counters().sinceCaptureOrManMove; ply <= game.plies(); ++ply)
        (std::ranges::count(seen, game.positionAt(ply)) > 0 ? repeated : seen)
            .push_back(game.positionAt(ply));
    return repeated;
}

} // namespace shashki
