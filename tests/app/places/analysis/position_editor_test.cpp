#include "open_analysis.h"
#include "support/test_registry.h"

using namespace shashki;
using test::OpenAnalysis;

class PositionEditorTest : public QObject {
    Q_OBJECT

    static void pickTool(const OpenAnalysis& app, const QString& name) {
        for (QAbstractButton* button : app.part<PositionEditor>().findChildren<QAbstractButton*>())
            if (button->accessibleName() == name)
                QTest::mouseClick(button, Qt::LeftButton);
    }

private slots:
    void init() { OpenAnalysis::forgetUserFiles(); }

    void itSaysWhatIsWrongUntilThePositionIsValid() {
        const OpenAnalysis app;
        app.clickButton("Set up");
        QVERIFY(!app.engine.isSearching());
        test::click(app.view, "d4");
        QVERIFY(app.says("White has more than 12 pieces"));
        app.clickButton("Clear the board");
        test::click(app.view, "a1 b8");
        QVERIFY(app.says("man on b8 is on its crowning rank"));
        test::drag(app.view, "b8 c7 d6");
        QVERIFY(app.says("Black has no pieces"));
        app.choose("accept-position");
        QVERIFY(app.document.position() == Position::start());

        pickTool(app, "Black king");
        test::click(app.view, "h4");
        QTest::mouseClick(&app.view, Qt::RightButton, {}, test::pointOf(app.view, test::square("a1")));
        app.clickButton("Black to move");
        app.choose("accept-position");
        QCOMPARE(test::fen(app.document.position()), "B:Wd6:BKh4");
        QVERIFY(app.view.isInteractive() && app.document.isModified());
    }

    void leavingItKeepsTheGame() {
        OpenAnalysis app;
        test::click(app.view, "c3 d4");
        OpenAnalysis::press(Qt::Key_E, Qt::ControlModifier);
        OpenAnalysis::paste("W:Wa1:Bh8");
        OpenAnalysis::press(Qt::Key_Delete);
        QCOMPARE(app.shownFen(), "W:Wa1:Bh8");
        app.choose("accept-position");
        app.choose("previous-tab");
        app.choose("set-up");
        OpenAnalysis::paste("W:Wa1:Bh8");
        OpenAnalysis::press(Qt::Key_Escape);
        QCOMPARE(app.written(), "1. c3-d4");
        QVERIFY(app.view.position() == app.document.position());
    }
};

SHASHKI_TEST(PositionEditorTest);
#include "position_editor_test.moc"
