#pragma once

#include "bases/game_table.h"

#include <QString>

namespace shashki {

/// In the order in which lists offer them.
inline constexpr std::array offeredResults{GameResult::WhiteWins, GameResult::Draw, GameResult::BlackWins,
                                           GameResult::BothLose, GameResult::Unfinished};

/// Translated: "White won".
QString resultName(GameResult result);
/// "Ivanov – Petrov, 1983, 1–0", with what is known of it.
QString gameCaption(const BaseGame& game);

} // namespace shashki
