#pragma once

#include "game/game_result.h"

#include <QString>

namespace shashki {

/// In the order in which lists offer them.
inline constexpr std::array offeredResults{GameResult::WhiteWins, GameResult::Draw, GameResult::BlackWins,
                                           GameResult::BothLose, GameResult::Unfinished};

/// Translated: "White won".
QString resultName(GameResult result);

} // namespace shashki
