#include "wording/line_text.h"

#include "wording/wording.h"

#include <QCoreApplication>

namespace shashki {

QString moveLabel(const Position& position, Move move, Notation notation) {
    return QString::fromStdString(moveText(position, move, notation));
}

int moveNumberAt(const Line& line, int ply) {
    return 1 + (ply + (line.start().toMove() == Side::White ? 0 : 1)) / 2;
}

QStringList numberedMoves(const Position& start, std::span<const Move> moves, Notation notation,
                          int firstNumber) {
    QStringList texts;
    int slot = start.toMove() == Side::White ? 0 : 1;
    for (const std::string& move : moveTexts(start, moves, notation)) {
        const bool white = slot % 2 == 0;
        const QString number = QString::number(firstNumber + slot++ / 2) + (white ? ".\u00A0" : "…\u00A0");
        texts << (white || texts.empty() ? number : QString()) + QString::fromStdString(move);
    }
    return texts;
}

QString numberedMoves(const Line& line, Notation notation, int skipped, int most) {
    const int shown = std::min(most, line.plies() - skipped);
    return numberedMoves(line.positionAt(skipped), line.moves().subspan(skipped, shown), notation,
                         moveNumberAt(line, skipped))
               .join(' ') +
           (skipped + shown < line.plies() ? "…" : "");
}

Bilingual systemName(const Line& line) {
    if (!line.start().isStart() || line.plies() < 2)
        return {};
    const QString moves = "1. " + moveLabel(line.start(), line.moves()[0], Notation::Short) + ' ' +
                          moveLabel(line.positionAt(1), line.moves()[1], Notation::Short);
    return {"Система " + moves, moves + " system"};
}

QString lineText(const Position& start, std::span<const Move> moves) {
    return QJsonValue(movesToJson(start, moves)).toVariant().toStringList().join(' ');
}

Expected<Line, LineError> parseLine(const Position& start, const QString& text) {
    return lineFromJson(start, QJsonArray::fromStringList(text.simplified().split(' ', Qt::SkipEmptyParts)));
}

QJsonArray movesToJson(const Position& start, std::span<const Move> moves) {
    QJsonArray texts;
    for (const std::string& text : moveTexts(start, moves))
        texts << QString::fromStdString(text);
    return texts;
}

Expected<Line, LineError> lineFromJson(const Position& start, const QJsonArray& moves) {
    Line line(start);
    for (const auto& text : moves) {
        const auto move = parseMove(line.position(), text.toString().toStdString());
        if (!move)
            return LineError{line.plies() + 1, move.error()};
        line.push(*move);
    }
    return line;
}

QJsonValue moveToJson(const Position& position, Move move) {
    return moveLabel(position, move, Notation::Full);
}

std::optional<Move> moveFromJson(const Position& position, const QJsonValue& json) {
    const auto move = parseMove(position, json.toString().toStdString());
    return move ? std::optional(*move) : std::nullopt;
}

QString fenString(const Position& position) {
    return QString::fromStdString(toFen(position));
}

std::optional<Position> positionFromJson(const QJsonValue& fen, const QJsonValue& variant) {
    const auto position = parseFen(fen.toString().toStdString());
    const std::optional<Variant> rules = variantFromJson(variant);
    return position && rules ? std::optional(position->in(*rules)) : std::nullopt;
}

QString variantWord(Variant variant) {
    return QString::fromUtf8(wordOf(variant));
}

std::optional<Variant> variantFromJson(const QJsonValue& json) {
    return json.isUndefined() ? Variant::Russian : variantNamed(json.toString().toStdString());
}

QString describe(const LineError& error) {
    return QCoreApplication::translate("LineText", "Ply %1: %2")
        .arg(QString::number(error.ply), describe(error.move));
}

} // namespace shashki
