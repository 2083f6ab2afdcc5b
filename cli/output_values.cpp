#include "cli/output_values.h"

#include <QLocale>

namespace shashki {
namespace {

char squareLetter(const Position& position, std::optional<Square> square) {
    if (!square)
        return ' ';
    const std::optional<Piece> piece = position.pieceAt(*square);
    if (!piece)
        return '.';
    if (piece->side == Side::White)
        return piece->kind == Kind::King ? 'W' : 'w';
    return piece->kind == Kind::King ? 'B' : 'b';
}

} // namespace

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

QString reasonWord(EndReason reason) {
    using enum EndReason;
    switch (reason) {
    case None: break;
    case NoMoves: return "no-moves";
    case Repetition: return "repetition";
    case ThreeKings: return "three-kings";
    case KingMoves: return "king-moves";
    case Material: return "material";
    case LongDiagonal: return "long-diagonal";
    case LoneKing: return "lone-king";
    }
    return "none";
}

QString endingWord(const GameEnding& ending) {
    constexpr std::array causes{"", "resignation", "agreement", "time", "forfeit", "tables", "scores"};
    return ending.cause == GameEnding::Cause::Rules ? reasonWord(ending.reason)
                                                    : causes.at(static_cast<std::size_t>(ending.cause));
}

QString textBoard(const Position& position, Side bottom) {
    const auto turned = [bottom](int index) { return bottom == Side::White ? index : 7 - index; };
    const QString edge = "  +-----------------+\n";
    QString text = edge;
    for (int row = 7; row >= 0; --row) {
        text += QString::number(turned(row) + 1) + " | ";
        for (int column = 0; column < 8; ++column)
            text += QString(squareLetter(position, squareAt(turned(column), turned(row)))) + ' ';
        text += "|\n";
    }
    return text + edge + (bottom == Side::White ? "    a b c d e f g h" : "    h g f e d c b a");
}

} // namespace shashki
