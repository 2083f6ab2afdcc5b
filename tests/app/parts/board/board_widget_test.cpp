#include "rules/move_generator.h"
#include "support/board_hands.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QAccessible>

using namespace shashki;

class BoardWidgetTest : public QObject {
    Q_OBJECT

    static constexpr const char* twoWays = "W:WKf8:Bb2,c3,c5,g5";
    static constexpr const char* ring = "W:We1:Bd2,f2,d4,f4";

    void setUp(const QString& fen) {
        line_ = test::line(fen);
        played_.clear();
        board_->showLine(line_);
    }

    void press(std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys)
            QTest::keyClick(board_.get(), key);
    }

    std::unique_ptr<BoardWidget> board_;
    Line line_;
    QString played_;

private slots:
    void init() {
        board_ = std::make_unique<BoardWidget>();
        board_->resize(400, 400);
        board_->setInteractive(true);
        board_->setAnimationSpeed(AnimationSpeed::Off);
        board_->show();
        connect(board_.get(), &BoardWidget::moveEntered, this, [this](Move move) {
            played_ += test::text(line_.position(), move);
            line_.push(move);
            board_->showLine(line_);
        });
        setUp({});
    }

    void cleanup() { board_.reset(); }

    void clicks_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("squares");
        QTest::addColumn<QString>("move");
        const auto row = [](const char* name, const char* fen, const char* squares, const char* move) {
            QTest::newRow(name) << fen << squares << move;
        };
        row("a quiet move", "", "c3 d4", "c3-d4");
        row("a change of mind", "", "c3 e3 d4", "e3-d4");
        row("a second click lets go", "", "c3 c3 d4", "");
        row("out of reach", "", "c3 e5", "");
        row("hop by hop", "W:WKa1:Bb2,f4", "a1 e5 h2", "a1:e5:h2");
        row("by the last square", "W:WKa1:Bb2,f4", "a1 g3", "a1:e5:g3");
        row("a king may not stop short", "W:WKa1:Bb2,f4", "a1 c3", "");
        row("the same ends are not guessed", twoWays, "f8 h6", "");
        row("nor on a second try", twoWays, "f8 h6 h6", "");
        row("the same ends, one way", twoWays, "f8 h6 b4", "f8:b4:d2:h6");
        row("the same ends, the other", twoWays, "f8 h6 a3", "f8:a3:c1:h6");
        row("told apart by a later square", twoWays, "f8 h6 c1", "f8:a3:c1:h6");
        row("told apart by a victim", twoWays, "f8 h6 c3", "f8:b4:d2:h6");
        row("a ring to the left", ring, "e1 c3 e5 g3 e1", "ring");
        row("a ring to the right", ring, "e1 g3 e5 c3 e1", "ring");
        row("a ring by its last square", ring, "e1 e1", "ring");
    }

    void clicks() {
        QFETCH(QString, fen);
        QFETCH(QString, squares);
        QFETCH(QString, move);
        for (const bool flipped : {false, true}) {
            setUp("W:Wa1:Bh8");
            setUp(fen);
            board_->setFlipped(flipped);
            const QString onlyMove = test::text(line_.position(), legalMoves(line_.position()).front());
            test::click(*board_, squares);
            QCOMPARE(played_, move == "ring" ? onlyMove : move);
        }
    }

    void everyMoveOfRandomPositionsCanBeClicked() {
        Random random(7);
        for (int trial = 0; trial < 300; ++trial) {
            const Position position = test::randomPosition(random);
            for (const Move move : legalMoves(position)) {
                setUp(test::fen(position));
                test::clickMove(*board_, move);
                QVERIFY2(line_.plies() == 1 && line_.moves().front() == move,
                         qPrintable(test::fen(position)));
            }
        }
    }

    void drags() {
        test::drag(*board_, "c3 e5");
        QCOMPARE(played_, "");
        test::drag(*board_, "c3 d4");
        QCOMPARE(played_, "c3-d4");

        setUp(twoWays);
        test::drag(*board_, "f8 a3");
        test::drag(*board_, "a3 h6");
        QCOMPARE(played_, "f8:a3:c1:h6");

        setUp(ring);
        test::drag(*board_, "e1 g1 e1");
        QCOMPARE(line_.plies(), 0);
        test::drag(*board_, "e1 c3 e5 g3 e1");
        QCOMPARE(line_.plies(), 1);
    }

    void showsTargetsAndRoutes() {
        setUp(twoWays);
        QCOMPARE(test::names(board_->scene().capturers), "f8");
        test::click(*board_, "f8");
        QCOMPARE(test::names(board_->scene().targets), "a3 b4");
        test::click(*board_, "h6");
        QCOMPARE(board_->scene().marks.arrows.size(), 2U);
    }

    void escapeCancelsAHalfEnteredMove() {
        setUp(twoWays);
        test::click(*board_, "f8 b4");
        QCOMPARE(test::names(board_->scene().ghosts), "c5");
        press({Qt::Key_Escape});
        QCOMPARE(board_->scene().position, line_.position());
        test::click(*board_, "d2");
        QCOMPARE(played_, "");
    }

    void oneClickIsEnoughOnlyWhereOneMoveFits() {
        board_->setOneClickMoves(true);
        test::click(*board_, "d4");
        QCOMPARE(played_, "");
        test::click(*board_, "h4 h6");
        QCOMPARE(played_, "g3-h4h6-g5");
    }

    void theCursorMovesAsTheBoardIsSeen() {
        setUp("W:Wc3:Bh8");
        board_->setFlipped(true);
        press({Qt::Key_Return, Qt::Key_Return, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Space});
        QCOMPARE(played_, "c3-b4");
        press({Qt::Key_Escape});
        QVERIFY(!board_->cursorSquare());
    }

    void aLockedBoardTakesNoMove() {
        test::click(*board_, "c3");
        board_->setInteractive(false);
        test::click(*board_, "d4 c3 d4");
        QCOMPARE(played_, "");
    }

    void inputFinishesAnAnimation() {
        board_->setAnimationSpeed(AnimationSpeed::Slow);
        test::click(*board_, "c3 d4");
        QVERIFY(board_->isAnimating());
        test::click(*board_, "b6");
        QVERIFY(!board_->isAnimating());
        QCOMPARE(board_->scene().selected, test::square("b6"));
    }

    void theRouteThatWasEnteredStaysMarked() {
        for (const QString second : {"c3", "g3"}) {
            setUp(ring);
            test::click(*board_, "e1 " + second + " e1");
            board_->showLine(line_);
            QCOMPARE(board_->scene().trail.at(1), test::square(second));
        }
    }

    void aScreenReaderFindsAndPressesSquares() {
        setUp("W:WKa1:Bb2");
        const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(board_.get());
        const auto child = [&](const char* name) { return board->child(indexOf(test::square(name))); };
        QCOMPARE(board->childCount(), squareCount);
        QCOMPARE(child("a1")->text(QAccessible::Name), "a1, white king");
        QCOMPARE(child("a1")->text(QAccessible::Description), "must capture");
        QCOMPARE(board->childAt(child("b2")->rect().center().x(), child("b2")->rect().center().y()),
                 child("b2"));
        for (const char* name : {"a1", "h8"})
            child(name)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(played_, "a1:h8");
        QCOMPARE(child("b2")->text(QAccessible::Name), "b2, empty");
    }
};

SHASHKI_TEST(BoardWidgetTest);
#include "board_widget_test.moc"
