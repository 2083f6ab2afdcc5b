#include "position_options.h"

#include "wording.h"

#include <QRegularExpression>

namespace shashki {

void PositionOptions::declare(Options& options) {
    options.text("--fen", "FEN", fen_, "The position, as in W:Wa1,Kc3:Bb6 (default: the start)");
    options.text("--moves", "MOVES", moves_, "Moves played from it, as in \"c3-d4 b6-a5\"");
}

Expected<Line, QString> PositionOptions::line() const {
    Line line;
    if (fen_) {
        const auto start = parseFen(fen_->toStdString());
        if (!start)
            return "--fen: " + describe(start.error());
        line = Line(*start);
    }
    // Move numbers are passed over, so that a line can be pasted from a game.
    static const QRegularExpression moveNumber(R"(^\d*\.+)");
    for (QString word : moves_.simplified().split(' ')) {
        if (word.remove(moveNumber).isEmpty())
            continue;
        const auto move = parseMove(line.position(), word.toStdString());
        if (!move)
            return QString("--moves, ply %1: ").arg(line.plies() + 1) + describe(move.error());
        line.push(*move);
    }
    return line;
}

} // namespace shashki
