#include "cli/output_values.h"

#include "rules/fen.h"
#include "rules/move_text.h"

#include <QLocale>

namespace shashki {

QString withCommas(std::uint64_t number) {
    return QLocale(QLocale::English).toString(static_cast<qulonglong>(number));
}

QString fenString(const Position& position) {
    return QString::fromStdString(toFen(position));
}

QString moveString(const Position& position, Move move) {
    return QString::fromStdString(moveText(position, move));
}

QString numberedMoves(const Position& start, std::span<const Move> moves, int firstNumber) {
    QStringList words;
    Side mover = start.toMove();
    int number = firstNumber;
    for (const std::string& text : moveTexts(start, moves)) {
        if (mover == Side::White || words.isEmpty())
            words << QString::number(number) + (mover == Side::White ? "." : "...");
        words << QString::fromStdString(text);
        number += mover == Side::Black ? 1 : 0;
        mover = opponent(mover);
    }
    return words.join(' ');
}

QJsonArray movesJson(const Position& start, std::span<const Move> moves) {
    QJsonArray texts;
    for (const std::string& text : moveTexts(start, moves))
        texts.append(QString::fromStdString(text));
    return texts;
}

QJsonObject scoreJson(Score score) {
    if (score.isWin())
        return {{"win", score.plies()}};
    if (score.isLoss())
        return {{"loss", score.plies()}};
    return {{"cp", score.value()}};
}

QString resultString(GameResult result) {
    return QString::fromStdString(std::string(resultText(result)));
}

} // namespace shashki
