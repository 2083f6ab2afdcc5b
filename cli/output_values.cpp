#include "cli/output_values.h"

#include <QLocale>

namespace shashki {

QString withCommas(std::uint64_t number) {
    return QLocale(QLocale::English).toString(static_cast<qulonglong>(number));
}

QString moveString(const Position& position, Move move) {
    return moveLabel(position, move, Notation::Full);
}

QString plainMoves(const Position& start, std::span<const Move> moves, int firstNumber) {
    return numberedMoves(start, moves, Notation::Full, firstNumber)
        .join(' ')
        .replace("…", "...")
        .replace(QChar::Nbsp, ' ');
}

QJsonObject scoreJson(Score score) {
    if (score.isWin())
        return {{"win", score.plies()}};
    if (score.isLoss())
        return {{"loss", score.plies()}};
    return {{"cp", score.value()}};
}

QString resultString(GameResult result) {
    return QString::fromUtf8(resultText(result));
}

} // namespace shashki
