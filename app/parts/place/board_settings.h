#pragma once

// How boards and moves look in every place.

#include "board/board_theme.h"
#include "board/move_player.h"
#include "common/settings.h"
#include "rules/move_text.h"

namespace shashki {

inline constexpr ChoiceSetting<BoardTheme, 3> boardThemeSetting{
    "boardTheme", BoardTheme::Walnut, {{"walnut", "tournament", "slate"}}};
inline constexpr ChoiceSetting<AnimationSpeed, 4> animationSetting{
    "animation", AnimationSpeed::Normal, {{"off", "fast", "normal", "slow"}}};
inline constexpr ChoiceSetting<Notation, 2> notationSetting{"notation", Notation::Full, {{"full", "short"}}};
inline constexpr FlagSetting coordinatesSetting{"coordinates", true};
inline constexpr FlagSetting oneClickSetting{"oneClickMoves", false};

} // namespace shashki
