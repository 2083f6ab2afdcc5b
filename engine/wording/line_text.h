#pragma once

// Lines of play as people read them, and as data files and options hold them.

#include "platform/expected.h"
#include "rules/line.h"
#include "rules/move_text.h"
#include "wording/bilingual.h"

#include <QJsonArray>
#include <QString>

namespace shashki {

/// `move` must be legal.
QString moveLabel(const Position& position, Move move, Notation notation);

/// The number of the move that is to be made after `ply` moves of `line`.
int moveNumberAt(const Line& line, int ply);

/// Each move with the number that print gives it: "12. c3-d4", "b6-a5", or "12… b6-a5" at the start. The
/// space is one that a line does not break at.
QStringList numberedMoves(const Position& start, std::span<const Move> moves, Notation notation,
                          int firstNumber = 1);

/// The same as one text, without the first `skipped` moves. A text of more than `most` moves ends in "…".
QString numberedMoves(const Line& line, Notation notation, int skipped = 0,
                      int most = std::numeric_limits<int>::max());

/// "c3-d4 b6-a5".
QString lineText(const Position& start, std::span<const Move> moves);

/// "1. cb4 fe5 system", for an opening that has no other name. Empty unless `line` has two moves from the
/// start.
Bilingual systemName(const Line& line);

struct LineError {
    /// Of the move at fault, from 1.
    int ply;
    MoveError move;
};

Expected<Line, LineError> parseLine(const Position& start, const QString& text);

/// ["c3-d4", "b6-a5"].
QJsonArray movesToJson(const Position& start, std::span<const Move> moves);
Expected<Line, LineError> lineFromJson(const Position& start, const QJsonArray& moves);

/// "c3-d4", and nothing for whatever is not a legal move.
QJsonValue moveToJson(const Position& position, Move move);
std::optional<Move> moveFromJson(const Position& position, const QJsonValue& json);

/// A FEN, and nothing for whatever is not one.
QString fenString(const Position& position);
std::optional<Position> positionFromJson(const QJsonValue& fen,
                                         const QJsonValue& variant = QJsonValue::Undefined);

/// "giveaway". What names no variant is Russian draughts.
QString variantWord(Variant variant);
std::optional<Variant> variantFromJson(const QJsonValue& json);

/// Translated, and plain text.
QString describe(const LineError& error);

} // namespace shashki
