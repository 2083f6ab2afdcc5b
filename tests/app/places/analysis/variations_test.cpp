#include "open_analysis.h"
#include "support/test_registry.h"

using namespace shashki;
using test::OpenAnalysis;

class VariationsTest : public QObject {
    Q_OBJECT

    static void draw(BoardWidget& board, const QString& from, const QString& to,
                     Qt::KeyboardModifiers keys = {}) {
        QTest::mousePress(&board, Qt::RightButton, keys, test::pointOf(board, test::square(from)));
        QTest::mouseRelease(&board, Qt::RightButton, keys, test::pointOf(board, test::square(to)));
    }

private slots:
    void init() { OpenAnalysis::forgetUserFiles(); }

    void everyEditCanBeUndoneAndRedone() {
        OpenAnalysis app;
        test::click(app.view, "c3 d4 b6 a5");
        OpenAnalysis::press(Qt::Key_Left);
        QStringList history{app.written()};
        const auto expect = [&](const QString& text) {
            QCOMPARE(app.written(), text);
            history << text;
        };
        test::click(app.view, "f6 g5");
        expect("1. c3-d4 b6-a5 (1... f6-g5)");
        OpenAnalysis::press(Qt::Key_1, Qt::AltModifier);
        expect("1. c3-d4 b6-a5 (1... f6-g5!)");
        OpenAnalysis::press(Qt::Key_K, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "flex <b> 12");
        OpenAnalysis::press(Qt::Key_Return);
        QVERIFY(app.view.hasFocus() && !app.view.isFlipped());
        expect("1. c3-d4 b6-a5 (1... f6-g5! {flex <b> 12})");
        OpenAnalysis::press(Qt::Key_Up, Qt::ControlModifier);
        expect("1. c3-d4 f6-g5! {flex <b> 12} (1... b6-a5)");
        QCOMPARE(app.printed(), "c3-d4 f6-g5 flex <b> 12 1… b6-a5");
        OpenAnalysis::press(Qt::Key_Delete);
        expect("1. c3-d4 b6-a5");

        for (qsizetype step = history.size() - 2; step >= 0; --step) {
            OpenAnalysis::press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(app.written(), history[step]);
        }
        for (const QString& text : history.mid(1)) {
            OpenAnalysis::press(Qt::Key_Y, Qt::ControlModifier);
            QCOMPARE(app.written(), text);
        }
    }

    void keysAndClicksWalkTheTree() {
        const OpenAnalysis app;
        OpenAnalysis::paste("1. c3-d4 b6-a5 (1... f6-g5 2. b2-c3) (1... d6-c5) 2. d4-c5");
        const auto expectAfter = [&](Qt::Key key, const QString& moves) {
            OpenAnalysis::press(key);
            QCOMPARE(app.shownFen(), test::fen(test::line({}, moves).position()));
        };
        expectAfter(Qt::Key_Home, "");
        expectAfter(Qt::Key_Right, "c3-d4");
        expectAfter(Qt::Key_Down, "c3-d4 f6-g5");
        expectAfter(Qt::Key_End, "c3-d4 f6-g5 b2-c3");
        expectAfter(Qt::Key_Down, "c3-d4 d6-c5");
        expectAfter(Qt::Key_Down, "c3-d4 d6-c5");
        expectAfter(Qt::Key_Up, "c3-d4 f6-g5");
        expectAfter(Qt::Key_Up, "c3-d4 b6-a5");

        auto& tree = app.part<NotationView>();
        const TreeWord word = *std::ranges::find(tree.words(), QString("2. b2-c3"), &TreeWord::text);
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, word.place.center());
        QCOMPARE(app.document.current(), word.node);
    }

    void comingMovesCanBeHidden() {
        const OpenAnalysis app;
        OpenAnalysis::paste("1. c3-d4 b6-a5 (1... f6-g5) 2. d4-c5");
        app.choose("hide-moves");
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Right})
            OpenAnalysis::press(key);
        QCOMPARE(app.printed(), "c3-d4");
        OpenAnalysis::press(Qt::Key_H, Qt::ControlModifier);
        QCOMPARE(app.printed(), "c3-d4 b6-a5 1… f6-g5 d4-c5");
    }

    void longTextStaysOnThePage() {
        const OpenAnalysis app;
        OpenAnalysis::paste("1. c3-d4 {" + QString("word ").repeated(60) + QString(300, 'x') + "} b6-a5");
        const auto& tree = app.part<NotationView>();
        QCOMPARE(app.printed().count('x'), 300);
        for (const TreeWord& word : tree.words())
            QVERIFY(word.place.right() < tree.width());
    }

    void drawingsBelongToTheirMove() {
        const OpenAnalysis app;
        OpenAnalysis::press(Qt::Key_L, Qt::ControlModifier);
        test::click(app.view, "c3 d4");
        draw(app.view, "f6", "e5");
        draw(app.view, "d4", "d4", Qt::ShiftModifier);
        OpenAnalysis::press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        OpenAnalysis::press(Qt::Key_Left);
        QVERIFY(app.view.marks() == BoardMarks());

        app.document.open({});
        OpenAnalysis::press(Qt::Key_V, Qt::ControlModifier);
        const BoardMarks drawn{{{{test::square("f6"), test::square("e5")}, markColour::green}},
                               {{test::square("d4"), markColour::red}}};
        QVERIFY(app.view.marks() == drawn);
        draw(app.view, "f6", "e5");
        QVERIFY(app.view.marks().arrows.empty());
    }

    void pasteTakesPositionsAndMoves() {
        OpenAnalysis app;
        OpenAnalysis::paste("Белые: дамка h2; чёрные: простые f6, g5");
        app.answer("Open");
        OpenAnalysis::press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "W:WKh2:Bg5,f6");
        OpenAnalysis::paste("h2-g1 g5-h4");
        QCOMPARE(app.written(), "1. h2-g1 g5-h4");
        OpenAnalysis::paste("W:Wa2:Bb8");
        QVERIFY(app.says("a2 is a light square"));
        QCOMPARE(app.written(), "1. h2-g1 g5-h4");
    }

    void keysWorkUnderTheRussianLayout() {
        const OpenAnalysis app;
        const auto press = [&](char16_t letter, Qt::KeyboardModifiers keys = {}) {
            QTest::sendKeyEvent(QTest::Click, &app.view, static_cast<Qt::Key>(letter), QString(QChar(letter)),
                                keys);
        };
        QGuiApplication::clipboard()->setText("c3-d4");
        press(u'М', Qt::ControlModifier);
        QCOMPARE(app.written(), "1. c3-d4");
        press(u'Я', Qt::ControlModifier);
        QCOMPARE(app.written(), "");
        press(u'Д', Qt::ControlModifier);
        QVERIFY(!app.engine.isSearching());
        press(u'Ч', Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(app.engine.isSearching() && app.engine.isThreatWanted());
    }
};

SHASHKI_TEST(VariationsTest);
#include "variations_test.moc"
