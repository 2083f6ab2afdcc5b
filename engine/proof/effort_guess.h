#pragma once

#include "proof/proof_table.h"
#include "rules/score.h"

namespace shashki {

/// The proof numbers with which a quiet position starts. `score` is the network's, and `piecesAbove` how many
/// pieces have to go before the tables take over. A poor guess costs time, and cannot change a result.
Efforts guessEfforts(const Position& position, Side holder, Score score, int piecesAbove);

} // namespace shashki
