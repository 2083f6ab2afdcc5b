#pragma once

// Numbers, positions, moves, scores and results as every command writes them.

#include "eval/outcome_shares.h"
#include "game/game_ending.h"
#include "rules/position.h"
#include "rules/score.h"
#include "wording/line_text.h"

#include <QJsonArray>
#include <QJsonObject>

#include <span>

namespace shashki {

/// "110,917,189".
QString withCommas(std::uint64_t number);

QString moveString(const Position& position, Move move);

/// "1. c3-d4 b6-a5 2. d4-c5", or "1... b6-a5" if Black begins.
QString plainMoves(const Position& start, std::span<const Move> moves, int firstNumber = 1);

/// For the side to move: {"cp": 35}, or {"win": 13} and {"loss": 12} in plies. A win that is proven
/// but of unknown length has a "cp" beyond Score::maxEstimate().
QJsonObject scoreJson(Score score);

QString resultString(GameResult result);

/// [win, draw, loss] in thousandths, which add up to 1.
QJsonArray sharesJson(const OutcomeShares& shares);

/// "12-85-3": whole percentages, which add up to 100.
QString sharesText(const OutcomeShares& shares);

/// The word for a reason in JSON: "no-moves", "lone-king".
QString reasonWord(EndReason reason);
/// The same for any ending: "resignation", "tables".
QString endingWord(const GameEnding& ending);

/// The board drawn in letters, with `bottom`'s side nearest: w and b are men, W and B kings.
/// Without a final line end.
QString textBoard(const Position& position, Side bottom = Side::White);

} // namespace shashki
