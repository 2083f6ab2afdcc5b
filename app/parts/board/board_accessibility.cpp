#include "board/board_accessibility.h"

#include "board/board_widget.h"
#include "widgets/accessible_parts.h"

#include <QCoreApplication>

namespace shashki {
namespace {

/// Its parts are the squares, in the order of indexOf().
class AccessibleBoard : public AccessibleParts {
    Q_DECLARE_TR_FUNCTIONS(AccessibleBoard)

public:
    explicit AccessibleBoard(BoardWidget& board) : AccessibleParts(board), board_(board) {
        for (const Square square : SquareSet::board())
            squares_.push_back(square);
    }

    int childCount() const override { return squareCount; }

    Part part(int index) const override {
        const Square square = squares_[index];
        const BoardScene scene = board_.scene();
        const QString move =
            (scene.targets | scene.farTargets).contains(square) ? tr("possible move") : QString();
        return {.name = QString::fromStdString(nameOf(square)) + ", " + occupant(square),
                .description = scene.capturers.contains(square) ? tr("must capture") : move,
                .place = board_.boardGeometry().rectOf(square).toRect(),
                .isSelected = scene.selected == square,
                .isFocused = board_.cursorSquare() == square};
    }

    void press(int index) override { board_.activate(squares_[index]); }

    void focus(int index) override {
        board_.setFocus();
        board_.setCursorSquare(squares_[index]);
    }

private:
    QString occupant(Square square) const {
        const auto piece = board_.position().pieceAt(square);
        if (!piece)
            return tr("empty");
        if (piece->side == Side::White)
            return piece->kind == Kind::King ? tr("white king") : tr("white man");
        return piece->kind == Kind::King ? tr("black king") : tr("black man");
    }

    BoardWidget& board_;
    std::vector<Square> squares_;
};

QAccessibleInterface* accessibleBoardFor(const QString& /*className*/, QObject* object) {
    auto* board = qobject_cast<BoardWidget*>(object);
    return board ? new AccessibleBoard(*board) : nullptr;
}

} // namespace

void installBoardAccessibility() {
    QAccessible::installFactory(accessibleBoardFor);
}

void announceCursor(BoardWidget& board, Square square) {
    QAccessibleEvent event(&board, QAccessible::Focus);
    event.setChild(indexOf(square));
    QAccessible::updateAccessibility(&event);
}

} // namespace shashki
