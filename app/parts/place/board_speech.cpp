#include "place/board_speech.h"

#include "board/board_widget.h"
#include "widgets/announcement.h"
#include "widgets/language.h"
#include "wording/wording.h"

#include <QAccessible>

namespace shashki {
namespace {

QString spokenSquares(SquareSet squares) {
    QStringList names;
    for (const Square square : squares)
        names << QString::fromStdString(nameOf(square));
    return names.join(", ");
}

/// In words, as a screen reader passes over the hyphen and the colon of the notation.
QString spokenMove(Side mover, Move move) {
    QString words =
        Tr::tr("%1: %2 to %3")
            .arg(sideName(mover), spokenSquares(SquareSet(move.from())), spokenSquares(SquareSet(move.to())));
    if (move.isCapture())
        words = Tr::tr("%1, taking %2").arg(words, spokenSquares(move.captured()));
    return (move.crowns() ? Tr::tr("%1, crowned").arg(words) : words) + '.';
}

void sayWhatChanged(BoardWidget& board) {
    if (board.lastRoute()) {
        announce(board, spokenMove(opponent(board.position().toMove()), board.lastRoute()->move));
    } else if (board.cursorSquare()) {
        const QAccessibleInterface* square = QAccessible::queryAccessibleInterface(&board)->focusChild();
        announce(board, square->text(QAccessible::Name));
    }
}

void sayWhereItCanGo(const BoardWidget& board) {
    const BoardScene scene = board.scene();
    if (!board.cursorSquare() || !scene.selected)
        return;
    const QString piece = spokenSquares(SquareSet(*scene.selected));
    announce(board, scene.targets.empty()
                        ? Tr::tr("%1 cannot move.").arg(piece)
                        : Tr::tr("%1 can go to %2.").arg(piece, spokenSquares(scene.targets)));
}

} // namespace

void speakFor(BoardWidget& board) {
    QObject::connect(&board, &BoardWidget::positionChanged, &board, [&board] { sayWhatChanged(board); });
    QObject::connect(&board, &BoardWidget::promptChanged, &board, [&board] { sayWhereItCanGo(board); });
}

} // namespace shashki
