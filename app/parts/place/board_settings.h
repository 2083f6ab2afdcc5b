#pragma once

// How boards look in every place.

#include "board/board_theme.h"
#include "board/move_player.h"
#include "widgets/language.h"

namespace shashki {

inline constexpr ChoiceSetting<BoardTheme, 3> boardThemeSetting{
    "boardTheme", BoardTheme::Walnut, {{"walnut", "tournament", "slate"}}};
inline constexpr ChoiceSetting<AnimationSpeed, 4> animationSetting{
    "animation", AnimationSpeed::Normal, {{"off", "fast", "normal", "slow"}}};
inline constexpr FlagSetting coordinatesSetting{"coordinates", true};
inline constexpr FlagSetting oneClickSetting{"oneClickMoves", false};

} // namespace shashki
