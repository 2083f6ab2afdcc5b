#pragma once

// Which game a PDN text is. One that is not played here is named instead of misread. Those
// names are English, and are translated in the context "Variant".

#include "game/game_record.h"
#include "rules/numbering.h"

#include <QtGlobal>

namespace shashki {

inline constexpr const char* internationalName = QT_TRANSLATE_NOOP("Variant", "international draughts");

/// How a variant is written. Giveaway has no number of its own.
struct PdnName {
    std::string_view gameType;
    /// The Variant tag, if it needs one.
    std::string_view variant;
    bool capturesWithX = false;
};

inline constexpr ByVariant<PdnName> pdnNames{std::to_array<PdnName>({
    {.gameType = "25"},
    {.gameType = "26", .capturesWithX = true},
    {.gameType = "25", .variant = "Giveaway"},
})};

/// Russian draughts if the tags name none that is played here; nothing if they name two others.
std::optional<Variant> variantOf(const Tags& tags);

/// Whether the Variant tag has words that name no rules that we know of.
bool hasUnknownVariant(const Tags& tags);
/// The variant other than Russian draughts that a title speaks of.
std::optional<Variant> variantInTitle(std::string_view title);

/// Names the learner's side in an exercise.
inline constexpr std::string_view solverTag = "Solver";

/// In Russian or English, in any case.
std::optional<Side> solverNamedBy(const Tags& tags);
bool hasUnknownSolver(const Tags& tags);

/// What the long form of GameType, `25,W,8,8,N0,0`, says of the board.
struct BoardLayout {
    Side starter = Side::White;
    Numbering numbering = usualNumbering;
};

/// Nothing for a board of another size, or one whose letters begin in another corner.
std::optional<BoardLayout> layoutOf(std::string_view gameType);

/// The other game that a GameType or Variant tag declares.
std::optional<std::string> declaredOtherGame(const Tag& tag);

} // namespace shashki
