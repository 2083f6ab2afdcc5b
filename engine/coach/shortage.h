#pragma once

// Whether a side loses only because it has to move. The test is to let it pass: a plan of the attacker's goes
// on all the same, but a bind or a lost opposition comes to nothing.

#include "coach/checked_play.h"

namespace shashki {

struct Shortage {
    /// The first of the play's near turns from which passing would hold.
    const Play::Turn* turn;
    int passes;
};

std::optional<Shortage> shortageIn(const Checker& checker, const Play& play);

/// Whether every move at the play's first turn leaves the defender far worse, and none is better than a pass.
bool hasNoUsefulMove(const Checker& checker, const Play& play);

/// Whether the attacker of `play` has lost most of its advantage in `changed`, a quiet position. The
/// engine knows nothing of that position yet, so much longer searches have to agree.
bool isMended(const Checker& checker, const Play& play, const Position& changed);

} // namespace shashki
