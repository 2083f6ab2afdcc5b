#pragma once

#include "rules/square.h"

#include <string_view>

namespace shashki {

enum class GameResult : std::uint8_t { Unfinished, WhiteWins, BlackWins, Draw, BothLose };

constexpr GameResult winFor(Side side) {
    return side == Side::White ? GameResult::WhiteWins : GameResult::BlackWins;
}

constexpr std::optional<Side> winnerOf(GameResult result) {
    if (result == GameResult::WhiteWins)
        return Side::White;
    if (result == GameResult::BlackWins)
        return Side::Black;
    return std::nullopt;
}

/// As PDN writes it.
constexpr std::string_view resultText(GameResult result) {
    switch (result) {
    case GameResult::WhiteWins: return "1-0";
    case GameResult::BlackWins: return "0-1";
    case GameResult::Draw: return "1/2-1/2";
    case GameResult::BothLose: return "0-0";
    case GameResult::Unfinished: break;
    }
    return "*";
}

/// Reads what resultText() writes, and the spellings that give two points for a win.
constexpr std::optional<GameResult> parseResult(std::string_view text) {
    if (text == "1-0" || text == "2-0")
        return GameResult::WhiteWins;
    if (text == "0-1" || text == "0-2")
        return GameResult::BlackWins;
    if (text == "1/2-1/2" || text == "1-1" || text == "½-½")
        return GameResult::Draw;
    if (text == "0-0")
        return GameResult::BothLose;
    if (text == "*")
        return GameResult::Unfinished;
    return std::nullopt;
}

} // namespace shashki
