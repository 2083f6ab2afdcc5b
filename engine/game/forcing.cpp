#include "game/forcing.h"

#include "game/exchange.h"
#include "rules/move_generator.h"

namespace shashki {
namespace {

/// Plies, captures aside, through which a gain has to last.
constexpr int lastingPlies = 4;

bool hasGain(const Stake& stake, const Position& position) {
    if (position.rules().noMoveWins)
        return false;
    const auto newKings = [&](Side side) {
        return position.kings(side).count() - stake.base.kings(side).count();
    };
    if (stake.isKing)
        return newKings(stake.attacker) > 0 && newKings(opponent(stake.attacker)) <= 0 &&
               stake.materialGain(position) >= 0;
    return stake.materialGain(position) > 0 && (!stake.pieces || stake.pieceGain(position) >= *stake.pieces);
}

bool keepsGain(const Stake& stake, const Position& position, int plies) {
    if (!hasMove(position))
        return winnerAt(position) == stake.attacker;
    const bool isQuiet = !mustCapture(position);
    if (isQuiet && plies == 0)
        return hasGain(stake, position);
    const auto keeps = [&](Move move) {
        return keepsGain(stake, position.after(move), plies - int{isQuiet});
    };
    const MoveList moves = legalMoves(position);
    return position.toMove() == stake.attacker ? std::ranges::any_of(moves, keeps)
                                               : std::ranges::all_of(moves, keeps);
}

class ForcingSearch {
public:
    ForcingSearch(const Stake& stake, const ForcingLimits& limits)
        : stake_(stake), nodesLeft_(static_cast<std::int64_t>(limits.nodes)),
          known_(limits.freeMoves > 1 && limits.plies > 3 ? limits.nodes / 16 : 0) {}

    /// A search that runs out of nodes answers no, so a yes is always sound.
    bool wins(const Position& position, int plies, int freeMoves) {
        if (stake_.isWonIn(position))
            return true;
        const bool attacks = position.toMove() == stake_.attacker;
        const int freeAfter = freeMovesAfter(position, freeMoves);
        if (plies == 0 || freeAfter < 0 || --nodesLeft_ < 0 || !hasMove(position))
            return false;
        Known known = recall(position, freeMoves);
        if (plies >= known.wonWithin || plies <= known.notWithin)
            return plies >= known.wonWithin;

        MoveList moves = legalMoves(position);
        bool isWon = !attacks;
        for (int turn = 0; turn < moves.size() && isWon != attacks; ++turn) {
            bringBestTo(turn, moves, known.move);
            isWon = wins(position.after(moves[turn]), plies - 1, freeAfter);
            if (isWon == attacks) {
                known.move = moves[turn];
                successesOf(known.move) += plies * plies;
            }
        }
        (isWon ? known.wonWithin : known.notWithin) = plies;
        if (!known_.empty() && nodesLeft_ >= 0)
            slotOf(position) = known;
        return isWon;
    }

    std::optional<int> distance(const Position& position, int mostPlies, int freeMoves) {
        for (int plies = 0; plies <= mostPlies; ++plies)
            if (wins(position, plies, freeMoves))
                return plies;
        return std::nullopt;
    }

    /// `plies` is the distance() of `start`.
    Line longestDefence(const Position& start, int plies, int freeMoves) {
        nodesLeft_ = std::numeric_limits<std::int64_t>::max();
        Line line(start);
        for (; plies > 0; --plies) {
            const Position position = line.position();
            const bool attacks = position.toMove() == stake_.attacker;
            freeMoves = freeMovesAfter(position, freeMoves);
            const auto rank = [&](Move move) {
                const Position next = position.after(move);
                const bool keepsDistance = attacks ? wins(next, plies - 1, freeMoves)
                                                   : plies == 1 || !wins(next, plies - 2, freeMoves);
                return std::pair(keepsDistance, -leadAfterCaptures(next));
            };
            line.push(std::ranges::max(legalMoves(position), {}, rank));
        }
        return line;
    }

private:
    struct Known {
        Position position;
        int freeMoves = 0;
        int wonWithin = std::numeric_limits<int>::max();
        int notWithin = 0;
        Move move{};
    };

    int freeMovesAfter(const Position& position, int freeMoves) const {
        return freeMoves - int{position.toMove() != stake_.attacker && !mustCapture(position)};
    }

    Known& slotOf(const Position& position) {
        const std::uint64_t mixed =
            (position.own().bits() * 0x9E3779B97F4A7C15 + position.enemy().bits()) * 0xD6E8FEB86659FD93;
        return known_[(mixed >> 40) % known_.size()];
    }

    Known recall(const Position& position, int freeMoves) {
        if (known_.empty() || slotOf(position).position != position)
            return {position, freeMoves};
        const Known& known = slotOf(position);
        return known.freeMoves == freeMoves
                   ? known
                   : Known{.position = position, .freeMoves = freeMoves, .move = known.move};
    }

    int& successesOf(Move move) { return successes_[indexOf(move.from())][indexOf(move.to())]; }

    void bringBestTo(int turn, MoveList& moves, Move remembered) {
        for (int other = turn + 1; other < moves.size() && moves[turn] != remembered; ++other)
            if (moves[other] == remembered || successesOf(moves[other]) > successesOf(moves[turn]))
                std::swap(moves[turn], moves[other]);
    }

    const Stake& stake_;
    std::int64_t nodesLeft_;
    std::vector<Known> known_;
    std::array<std::array<int, squareCount>, squareCount> successes_{};
};

/// In giveaway a whole army may be given in one run.
ForcingLimits shotLimits(const Position& position) {
    return {.plies = position.rules().noMoveWins ? 24 : 11, .freeMoves = 0};
}

} // namespace

int Stake::materialGain(const Position& position) const {
    const auto lead = [this](const Position& each) {
        return each.toMove() == attacker ? materialLead(each) : -materialLead(each);
    };
    return lead(position) - lead(base);
}

int Stake::pieceGain(const Position& position) const {
    const auto lead = [this](const Position& each) {
        return each.pieces(attacker).count() - each.pieces(opponent(attacker)).count();
    };
    return lead(position) - lead(base);
}

bool Stake::isWonIn(const Position& position) const {
    if (!hasMove(position))
        return winnerAt(position) == attacker;
    return !mustCapture(position) && hasGain(*this, position) && keepsGain(*this, position, lastingPlies);
}

std::optional<Line> forcedLine(const Position& start, const Stake& stake, const ForcingLimits& limits) {
    ForcingSearch search(stake, limits);
    const std::optional<int> plies = search.distance(start, limits.plies, limits.freeMoves);
    return plies ? std::optional(search.longestDefence(start, *plies, limits.freeMoves)) : std::nullopt;
}

std::optional<Line> shotLine(const Position& start, const Stake& stake) {
    return forcedLine(start, stake, shotLimits(start));
}

std::vector<Move> safeMoves(const Position& position, const Stake& stake) {
    const ForcingLimits limits = shotLimits(position);
    std::vector<Move> safe;
    for (const Move move : legalMoves(position))
        if (!ForcingSearch(stake, limits).wins(position.after(move), limits.plies, limits.freeMoves))
            safe.push_back(move);
    return safe;
}

} // namespace shashki
