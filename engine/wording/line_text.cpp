#include "wording/line_text.h"

#include "wording/wording.h"

#include <QCoreApplication>

namespace shashki {

QString lineText(const Position& start, std::span<const Move> moves) {
    QStringList texts;
    for (const std::string& text : moveTexts(start, moves))
        texts << QString::fromStdString(text);
    return texts.join(' ');
}

Expected<Line, LineError> parseLine(const Position& start, const QString& text) {
    Line line(start);
    for (const QString& word : text.simplified().split(' ', Qt::SkipEmptyParts)) {
        const auto move = parseMove(line.position(), word.toStdString());
        if (!move)
            return LineError{line.plies() + 1, move.error()};
        line.push(*move);
    }
    return line;
}

QString describe(const LineError& error) {
    return QCoreApplication::translate("LineText", "Ply %1: %2")
        .arg(QString::number(error.ply), describe(error.move));
}

} // namespace shashki
