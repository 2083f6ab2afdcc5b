#include "analysis/analysis_place.h"
#include "open_window.h"
#include "support/test_registry.h"

#include <QAccessible>
#include <QLineEdit>
#include <QMenu>

using namespace shashki;
using test::OpenWindow;

/// The window without a mouse, without the Latin layout, and without sight.
class AccessTest : public QObject {
    Q_OBJECT

    /// A key as it arrives under the Russian layout alone.
    static void pressRussian(QChar letter, Qt::KeyboardModifiers modifiers = {}) {
        QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(),
                            static_cast<Qt::Key>(letter.toUpper().unicode()), QString(letter), modifiers);
    }

    static void typeRussian(const QString& text) {
        OpenWindow::press(Qt::Key_Period);
        for (const QChar letter : text)
            pressRussian(letter);
        OpenWindow::press(Qt::Key_Return);
    }

    static void pressEach(std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys)
            OpenWindow::press(key);
    }

    static bool tabTo(const QString& name) {
        for (int presses = 0; presses < 60; ++presses) {
            OpenWindow::press(Qt::Key_Tab);
            if (QAccessible::queryAccessibleInterface(QApplication::focusWidget())->text(QAccessible::Name) ==
                name)
                return true;
        }
        return false;
    }

    /// What has been announced since the last call.
    static QString heard(const OpenWindow& app) {
        QStringList texts;
        for (QWidget* note : app.window.findChildren<QWidget*>("announcement")) {
            const QAccessibleInterface* seen = QAccessible::queryAccessibleInterface(note);
            if (seen->role() == QAccessible::Notification)
                texts << seen->text(QAccessible::Name);
            delete note;
        }
        return texts.join(" | ");
    }

private slots:
    void init() { OpenWindow::forgetUserFiles(); }

    void movesAreTypedUnderTheRussianLayout() {
        OpenWindow app;
        app.startTwoPeople({});
        // By the keys of cd4, fe5 and d:f6, and then by look.
        for (const char* move : {"св4", "ау5", "вЖа6", "g7хе5"})
            typeRussian(move);
        QCOMPARE(app.moves(), "c3-d4 f6-e5 d4:f6 g7:e5");
        pressRussian(u'я', Qt::ControlModifier);
        QCOMPARE(app.moves(), "c3-d4 f6-e5 d4:f6");

        app.startTwoPeople("W:Wa3,Kf2:Bb4,e3");
        typeRussian("а:с5");
        QVERIFY(app.moves().isEmpty() && app.says("a3:c5"));
    }

    void theEnginesKeysWorkUnderTheRussianLayout() {
        const OpenWindow app;
        OpenWindow::press(Qt::Key_2, Qt::ControlModifier);
        const QAction* engine = app.command("engine");
        const QAction* threat = app.command("threat");
        const bool wasOn = engine->isChecked();
        pressRussian(u'д', Qt::ControlModifier);
        QCOMPARE(engine->isChecked(), !wasOn);
        if (wasOn)
            pressRussian(u'д', Qt::ControlModifier);
        pressRussian(u'ч', Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(threat->isChecked());
    }

    /// With both layouts installed the window system offers Qt both letters of a key.
    void aKeyThatMatchesInBothLayoutsStillWorks() {
        const OpenWindow app;
        QShortcutEvent press(QKeySequence(Qt::CTRL | Qt::Key_B), -1, true);
        QCoreApplication::sendEvent(app.command("flip"), &press);
        QVERIFY(app.board.isFlipped());
    }

    void aControlWithTheFocusGetsItsKeysBeforeTheShortcuts() {
        const OpenWindow app;
        OpenWindow::press(Qt::Key_2, Qt::ControlModifier);
        auto& analysis = app.places.analysis;
        const BoardWidget& board = analysis.stage().board();
        OpenWindow::typeMove("cd4");
        const Position afterTheMove = board.position();
        QVERIFY(tabTo("Flip the board"));
        OpenWindow::press(Qt::Key_Space);
        QVERIFY(board.isFlipped());
        OpenWindow::press(Qt::Key_Return);
        QVERIFY(!board.isFlipped());
        OpenWindow::press(Qt::Key_Escape);
        QVERIFY(board.hasFocus());

        auto* sections = app.window.findChild<SegmentedChoice*>("analysis-sections");
        sections->findChild<QAbstractButton*>()->setFocus();
        pressEach({Qt::Key_Right, Qt::Key_Right, Qt::Key_Left});
        QCOMPARE(sections->current(), 1);
        QCOMPARE(board.position(), afterTheMove);
        OpenWindow::press(Qt::Key_F10);
        QTRY_VERIFY(qobject_cast<QMenu*>(QApplication::activePopupWidget()));
        QApplication::activePopupWidget()->close();
    }

    void anArrowIsDrawnWithTheCursor() {
        const OpenWindow app;
        OpenWindow::press(Qt::Key_2, Qt::ControlModifier);
        const GameDocument& document = app.places.analysis.document();
        OpenWindow::press(Qt::Key_Return);
        OpenWindow::press(Qt::Key_Return, Qt::ShiftModifier);
        OpenWindow::press(Qt::Key_Up);
        OpenWindow::press(Qt::Key_Return, Qt::ShiftModifier);
        const auto& drawings = document.tree().notes(document.current()).drawings;
        QVERIFY(drawings.size() == 1 && drawings.front().isArrow());
    }

    void aScreenReaderHearsThePieceTheMoveAndTheResult() {
        OpenWindow app;
        app.startTwoPeople("W:Wb6:Bc7");
        heard(app);
        pressEach({Qt::Key_Return, Qt::Key_Return});
        QCOMPARE(heard(app), "b6 can go to d8.");
        pressEach({Qt::Key_Up, Qt::Key_Up, Qt::Key_Right, Qt::Key_Return});
        QCOMPARE(heard(app), "White: b6 to d8, taking c7, crowned. | White wins. Black has no pieces left.");
        OpenWindow::press(Qt::Key_2, Qt::ControlModifier);
        heard(app);
        OpenWindow::typeMove("cd4");
        QCOMPARE(heard(app), "White: c3 to d4.");
    }
};

SHASHKI_TEST(AccessTest);
#include "access_test.moc"
