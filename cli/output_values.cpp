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

QJsonArray sharesJson(const OutcomeShares& shares) {
    const auto [win, draw, loss] = shares.inPartsOf(1000);
    return {win / 1000.0, draw / 1000.0, loss / 1000.0};
}

QString sharesText(const OutcomeShares& shares) {
    const auto [win, draw, loss] = shares.inPartsOf(100);
    return QString("%1-%2-%3").arg(win).arg(draw).arg(loss);
}

} // namespace shashki
