#include "support/positions.h"

#include "rules/fen.h"
#include "rules/move_generator.h"
#include "rules/move_text.h"

#include <QStringList>

namespace shashki::test {

Position position(const QString& fen, Variant variant) {
    const auto parsed = parseFen(fen.toStdString(), variant);
    if (!parsed)
        qFatal("bad FEN in a test: %s", qPrintable(fen));
    return *parsed;
}

Move move(const Position& position, const QString& text) {
    const auto parsed = parseMove(position, text.toStdString());
    if (!parsed)
        qFatal("bad move in a test: %s in %s", qPrintable(text), qPrintable(fen(position)));
    return *parsed;
}

Line line(const QString& fen, const QString& moves, Variant variant) {
    Line result(fen.isEmpty() ? Position::start(variant) : position(fen, variant));
    for (const QString& word : moves.split(' ', Qt::SkipEmptyParts))
        result.push(move(result.position(), word));
    return result;
}

QString fen(const Position& position) {
    return QString::fromStdString(toFen(position));
}

QString text(const Position& position, Move move) {
    return QString::fromStdString(moveText(position, move));
}

Position randomPosition(Random& random, int mostPerSide) {
    Position result({}, {}, {}, random.chance(0.5) ? Side::White : Side::Black);
    for (const Side side : bothSides) {
        for (int left = 1 + random.below(mostPerSide); left > 0;) {
            const Square square = squareFromIndex(random.below(squareCount));
            if (result.pieceAt(square))
                continue;
            const bool king = crowningRank(side).contains(square) || random.chance(0.2);
            result = result.with(square, Piece{side, king ? Kind::King : Kind::Man});
            --left;
        }
    }
    return result;
}

Line randomGame(Random& random, int plies, Variant variant) {
    Line game(Position::start(variant));
    while (game.plies() < plies) {
        const MoveList moves = legalMoves(game.position());
        if (moves.empty())
            break;
        game.push(moves[random.below(moves.size())]);
    }
    return game;
}

} // namespace shashki::test
