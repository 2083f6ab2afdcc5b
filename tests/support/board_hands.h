#pragma once

// A user's hands on a board, for tests that link the widgets. Squares are named as in "c3 d4".

#include "board/board_widget.h"

#include <QTest>

namespace shashki::test {

inline Square square(const QString& name) {
    for (const Square candidate : SquareSet::board())
        if (nameOf(candidate) == name.toStdString())
            return candidate;
    qFatal("bad square in a test: %s", qPrintable(name));
}

inline QString names(SquareSet squares) {
    QStringList list;
    for (const Square each : squares)
        list << QString::fromStdString(nameOf(each));
    return list.join(' ');
}

inline QPoint pointOf(const BoardWidget& board, Square where) {
    return board.boardGeometry().centreOf(where).toPoint();
}

inline void click(BoardWidget& board, Square where) {
    QTest::mouseClick(&board, Qt::LeftButton, {}, pointOf(board, where));
}

inline void click(BoardWidget& board, const QString& squares) {
    for (const QString& name : squares.split(' '))
        click(board, square(name));
}

/// Picks up the piece on the first square, carries it over the others, and drops it on the last.
inline void drag(BoardWidget& board, const QString& squares) {
    const QStringList path = squares.split(' ');
    QTest::mousePress(&board, Qt::LeftButton, {}, pointOf(board, square(path.front())));
    for (const QString& name : path)
        QTest::mouseMove(&board, pointOf(board, square(name)));
    QTest::mouseRelease(&board, Qt::LeftButton, {}, pointOf(board, square(path.back())));
}

/// Enters `move` hop by hop.
inline void clickMove(BoardWidget& board, Move move) {
    const Position before = board.position();
    const std::vector<Square> path = pathOf(routeOf(before, move));
    for (const Square each : path)
        if (board.position() == before)
            click(board, each);
    // The last square may also end a longer capture, and the board then asks which is meant.
    if (board.position() == before)
        click(board, path.back());
}

} // namespace shashki::test
