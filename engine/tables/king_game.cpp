#include "tables/king_game.h"

namespace shashki {
namespace {

SquareSet kingTargets(Square king, SquareSet vacant) {
    SquareSet targets;
    forEachDirection([&](auto direction) { targets |= flight(SquareSet(king), direction, vacant); });
    return targets;
}

} // namespace

KingGame::KingGame(SliceSet& slices, const Material& material)
    : slices_(slices), keepLength_(material.hasDistances()),
      cellsPerTurn_(choose(squareCount, material.kings) * choose(squareCount, material.theirKings)),
      turns_{turnOf(slices[material], 0), turnOf(slices[material.swapped()], cellsPerTurn_)},
      cells_(turns_.size() * cellsPerTurn_) {}

KingGame::Turn KingGame::turnOf(Slice& slice, std::uint32_t firstCell) {
    const Material& material = slice.material();
    return {slice, combinationsOf(material.kings), combinationsOf(material.theirKings), firstCell};
}

void KingGame::solve(const MenPlacement& men, const std::stop_token& stop) {
    turns_[0].men = men;
    turns_[1].men = men.mirrored();
    for (const Turn& turn : turns_)
        lookForwards(turn, stop);
    spreadBackwards(stop);
    for (const Turn& turn : turns_)
        store(turn);
}

KingGame::Cell KingGame::waysOut(const Position& position) const {
    if (const SquareSet pieces = capturers(position); pieces.any())
        return {slices_.bestCapture(position, pieces, keepLength_), capturing};

    // With our kings handed to the other side, only the men have moves.
    const SquareSet kings = position.kings(Side::White);
    MoveList steps;
    addQuietMoves(Position(position.own() - kings, position.enemy() | kings, position.kings(), Side::White),
                  steps);
    int kingMoves = 0;
    for (const Square king : kings)
        kingMoves += kingTargets(king, position.vacant()).count();
    if (steps.empty() && kingMoves == 0)
        return {PackedResult::ofNoMove(position.variant()), 0};
    return {slices_.bestOf(position, steps, keepLength_), static_cast<std::uint8_t>(kingMoves)};
}

void KingGame::lookForwards(const Turn& turn, const std::stop_token& stop) {
    turn.slice.index().forEachPosition(turn.men, [&](const Position& position, std::uint32_t /*index*/) {
        if (stop.stop_requested())
            return;
        const std::uint32_t at = turn.cellOf(position);
        const Cell cell = cells_[at] = waysOut(position);
        const bool cornered = cell.escapes == 0 || cell.escapes == capturing;
        const bool decided = cell.worth.isWin() || (cell.worth.isLoss() && cornered);
        if (decided && position.kings(Side::Black).any())
            announce(at);
    });
}

void KingGame::announce(std::uint32_t cell) {
    const int plies = cells_[cell].worth.plies();
    news_[plies].push_back(cell);
    ++newsCount_;
    shortestNews_ = std::min(shortestNews_, plies);
}

void KingGame::spreadBackwards(const std::stop_token& stop) {
    for (; newsCount_ > 0 && !stop.stop_requested(); --newsCount_) {
        while (news_[shortestNews_].empty())
            ++shortestNews_;
        const std::uint32_t cell = news_[shortestNews_].back();
        news_[shortestNews_].pop_back();
        // A win by a way out is stale news if a king move has since won faster.
        if (cells_[cell].worth.plies() == shortestNews_)
            retractKings(cell);
    }
    shortestNews_ = PackedResult::maxPlies;
}

/// Tells each position from which a king move leads to `cell` what that move is worth.
void KingGame::retractKings(std::uint32_t cell) {
    const bool second = cell >= cellsPerTurn_;
    const Turn& after = turns_[second ? 1 : 0];
    const Turn& before = turns_[second ? 0 : 1];
    const std::uint32_t place = cell - after.firstCell;
    const auto rowLength = static_cast<std::uint32_t>(after.ownKings.size());
    const SquareSet moved = after.theirKings[place / rowLength].rotated();
    const SquareSet waiting = after.ownKings[place % rowLength].rotated();

    const SquareSet vacant = SquareSet::board() - before.men.own - before.men.their - moved - waiting;
    const std::uint32_t row = before.rowOf(waiting);
    const PackedResult worth = cells_[cell].worth.oneMoveEarlier(keepLength_);
    for (const Square king : moved)
        for (const Square origin : kingTargets(king, vacant))
            offer(row + combinationRank(moved ^ SquareSet(king) ^ SquareSet(origin)), worth);
}

void KingGame::offer(std::uint32_t cell, PackedResult worth) {
    Cell& mover = cells_[cell];
    if (worth.isWin()) {
        if (mover.escapes != capturing && worth > mover.worth) {
            mover.worth = worth;
            announce(cell);
        }
        return;
    }
    // Written without a branch on `capturing`, which no predictor could learn.
    mover.escapes -= mover.escapes != capturing;
    if (mover.escapes == 0 && mover.worth.isLoss()) {
        // Losing moves arrive shortest first, so the last one resists longest.
        mover.worth = std::max(mover.worth, worth);
        announce(cell);
    }
}

void KingGame::store(const Turn& turn) const {
    turn.slice.index().forEachPosition(turn.men, [&](const Position& position, std::uint32_t index) {
        const Cell cell = cells_[turn.cellOf(position)];
        const bool captures = cell.escapes == capturing;
        const bool holdsOut = !captures && cell.escapes > 0;
        turn.slice.set(index, holdsOut ? std::max(cell.worth, PackedResult::draw()) : cell.worth, captures);
    });
}

} // namespace shashki
