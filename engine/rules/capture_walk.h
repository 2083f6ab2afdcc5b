#pragma once

// The capturing rules, written once for both the move generator and the route finder.

#include "rules/position.h"

namespace shashki {

/// Calls `visit` with each direction as a compile-time constant, so that shifts are immediate.
template <typename Visit>
[[gnu::always_inline]] constexpr void forEachDirection(Visit&& visit) {
    visit(std::integral_constant<Direction, Direction::UpLeft>());
    visit(std::integral_constant<Direction, Direction::UpRight>());
    visit(std::integral_constant<Direction, Direction::DownLeft>());
    visit(std::integral_constant<Direction, Direction::DownRight>());
}

/// The squares from which a man could jump one of `victims` and land on a `vacant` square.
[[gnu::always_inline]] constexpr SquareSet jumpingSquares(SquareSet victims, SquareSet vacant) {
    SquareSet squares;
    forEachDirection([&](auto back) { squares |= (vacant.shifted(back) & victims).shifted(back); });
    return squares;
}

/// The same for a king, which may also start further off.
[[gnu::always_inline]] constexpr SquareSet flyingJumpSquares(SquareSet victims, SquareSet vacant) {
    SquareSet squares;
    forEachDirection([&](auto back) {
        const SquareSet exposed = vacant.shifted(back) & victims;
        squares |= (exposed | flight(exposed, back, vacant)).shifted(back);
    });
    return squares;
}

/// Follows every capture by one piece to its end, whether or not another is longer. The `Sink` hears of each
/// hop as it is made (`hop(victim, landing, isKing)`) and taken back (`unhop()`), and of each whole move
/// (`finish(move)`).
template <typename Sink>
class CaptureWalk {
public:
    /// The piece on `from` must be able to capture.
    static void run(const Position& position, Square from, Sink& sink) {
        CaptureWalk walk(position, from, sink);
        if (walk.startsAsMan_)
            walk.asMan(SquareSet(from), position.enemy());
        else
            walk.asKing(SquareSet(from), position.enemy());
    }

private:
    // Jumped pieces leave `victims` but never become vacant: they block until the move ends.
    CaptureWalk(const Position& position, Square from, Sink& sink)
        : sink_(sink), enemy_(position.enemy()), vacant_(position.vacant() | SquareSet(from)),
          crowning_(crowningRank(position.toMove())), from_(from),
          startsAsMan_(!position.kings().contains(from)), crownsInPassing_(position.rules().crownsInPassing) {
    }

    void asMan(SquareSet at, SquareSet victims) {
        forEachDirection([&](auto direction) {
            const SquareSet victim = at.shifted(direction) & victims;
            const SquareSet landing = victim.shifted(direction) & vacant_;
            if (landing.empty())
                return;
            const SquareSet left = victims ^ victim;
            const bool onLastRank = (landing & crowning_).any();
            if (onLastRank && crownsInPassing_) {
                landAsKing(victim, landing, left);
                return;
            }
            const bool goesOn = (jumpingSquares(left, vacant_) & landing).any();
            sink_.hop(victim.first(), landing.first(), onLastRank && !goesOn);
            if (goesOn)
                asMan(landing, left);
            else
                sink_.finish(Move(from_, landing.first(), enemy_ ^ left, onLastRank));
            sink_.unhop();
        });
    }

    void asKing(SquareSet at, SquareSet victims) {
        forEachDirection([&](auto direction) {
            const SquareSet victim = (at | flight(at, direction, vacant_)).shifted(direction) & victims;
            if ((victim.shifted(direction) & vacant_).any())
                landAsKing(victim, flight(victim, direction, vacant_), victims ^ victim);
        });
    }

    /// A king must pick a landing square from which it goes on, if there is one.
    void landAsKing(SquareSet victim, SquareSet landings, SquareSet left) {
        const SquareSet onward = landings & flyingJumpSquares(left, vacant_);
        for (const Square landing : onward.any() ? onward : landings) {
            sink_.hop(victim.first(), landing, true);
            if (onward.any())
                asKing(SquareSet(landing), left);
            else
                sink_.finish(Move(from_, landing, enemy_ ^ left, startsAsMan_));
            sink_.unhop();
        }
    }

    Sink& sink_;
    SquareSet enemy_;
    SquareSet vacant_;
    SquareSet crowning_;
    Square from_;
    bool startsAsMan_;
    bool crownsInPassing_;
};

} // namespace shashki
