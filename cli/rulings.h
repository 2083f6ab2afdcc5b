#pragma once

#include "cli/console.h"
#include "cli/options.h"
#include "game/arbiter.h"
#include "game/game_ending.h"

namespace shashki {

/// `--draw-rules`.
void declareDrawRules(Options& options, DrawRules& rules);

/// `--variant`.
void declareVariant(Options& options, Variant& variant);

/// The arbiter's ruling, with the user's tables opened only if it takes them.
Ruling rulingOn(const Line& line, DrawRules rules, Console& console);

/// The word for a reason in JSON: "no-moves", "lone-king".
QString reasonWord(EndReason reason);
/// The same for any ending: "resignation", "tables".
QString endingWord(const GameEnding& ending);

} // namespace shashki
