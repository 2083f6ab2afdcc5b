#include "board/board_accessibility.h"

#include "board/board_widget.h"

#include <QAccessibleWidget>
#include <QCoreApplication>

namespace shashki {
namespace {

class AccessibleSquare : public QAccessibleInterface, public QAccessibleActionInterface {
    Q_DECLARE_TR_FUNCTIONS(AccessibleSquare)

public:
    AccessibleSquare(BoardWidget& board, Square square) : board_(board), square_(square) {}

    bool isValid() const override { return true; }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return board_.window()->windowHandle(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(&board_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Button; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        if (kind == QAccessible::Name)
            return QString::fromStdString(nameOf(square_)) + ", " + occupant();
        if (kind != QAccessible::Description)
            return {};
        const BoardScene scene = board_.scene();
        if (scene.capturers.contains(square_))
            return tr("must capture");
        return (scene.targets | scene.farTargets).contains(square_) ? tr("possible move") : QString();
    }

    QRect rect() const override {
        return board_.boardGeometry().rectOf(square_).toRect().translated(board_.mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.selectable = true;
        state.focused = board_.hasFocus() && board_.cursorSquare() == square_;
        state.selected = board_.scene().selected == square_;
        state.invisible = !board_.isVisible();
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }

    void doAction(const QString& action) override {
        if (action == pressAction()) {
            board_.activate(square_);
        } else if (action == setFocusAction()) {
            board_.setFocus();
            board_.setCursorSquare(square_);
        }
    }

private:
    QString occupant() const {
        const auto piece = board_.position().pieceAt(square_);
        if (!piece)
            return tr("empty");
        if (piece->side == Side::White)
            return piece->kind == Kind::King ? tr("white king") : tr("white man");
        return piece->kind == Kind::King ? tr("black king") : tr("black man");
    }

    BoardWidget& board_;
    Square square_;
};

/// Its children are the squares, in the order of indexOf().
class AccessibleBoard : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardWidget& board)
        : QAccessibleWidget(&board, QAccessible::Grouping), board_(board) {
        for (const Square square : SquareSet::board())
            squares_.push_back(QAccessible::registerAccessibleInterface(new AccessibleSquare(board, square)));
    }

    ~AccessibleBoard() override {
        for (const QAccessible::Id id : squares_)
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return squareCount; }

    QAccessibleInterface* child(int index) const override {
        return index >= 0 && index < squareCount ? QAccessible::accessibleInterface(squares_[index])
                                                 : nullptr;
    }

    int indexOfChild(const QAccessibleInterface* wanted) const override {
        for (int index = 0; index < squareCount; ++index)
            if (child(index) == wanted)
                return index;
        return -1;
    }

    QAccessibleInterface* childAt(int x, int y) const override {
        return childOn(board_.boardGeometry().squareUnder(board_.mapFromGlobal(QPointF(x, y))));
    }

    QAccessibleInterface* focusChild() const override { return childOn(board_.cursorSquare()); }

private:
    QAccessibleInterface* childOn(std::optional<Square> square) const {
        return square ? child(indexOf(*square)) : nullptr;
    }

    BoardWidget& board_;
    std::vector<QAccessible::Id> squares_;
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
