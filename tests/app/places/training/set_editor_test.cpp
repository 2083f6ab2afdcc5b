#include "club/set_editor.h"
#include "editor/piece_palette.h"
#include "open_training.h"
#include "support/test_registry.h"

#include <QSignalSpy>

using namespace shashki;
using test::OpenTraining;

class SetEditorTest : public QObject {
    Q_OBJECT

    static void chooseReading(OpenTraining& app, const QString& names) {
        QTRY_VERIFY(app.says("in which the names read rightly"));
        auto* readings = QApplication::activeModalWidget()->findChild<QListWidget*>();
        readings->setCurrentItem(readings->findItems(names, Qt::MatchStartsWith).value(0));
        app.clickButton("Read it so");
        app.activate();
    }

private slots:
    void init() { OpenTraining::forgetUserFiles(); }

    void aSetIsReadInTheEncodingThatIsChosenAndRewrittenOnlyOnAWord() {
        // "Šimek" in Windows-1250, whose first letter Windows-1251 reads as a Serbian one.
        const QByteArray bytes = "[Event \"\x8Aimek \xE8\xF8\"][FEN \"W:Wa1,c1:Ba3\"] 1. a1-b2 1-0\n\n"
                                 "[Event \"B\"][FEN \"W:Wg1,d2:BKc5\"] 1. d2-e3 1-0\n";
        const QString path = test::writeFile(homeFolder() + "/czech.pdn", bytes);
        {
            OpenTraining app;
            app.trainer.library().openSet(path);
            QTRY_VERIFY(app.says("“czech.pdn” is taken to be in"));
            app.clickButton("Other encodings…");
            chooseReading(app, "Šimek čř");
            QTRY_VERIFY(app.row("Šimek čř"));
        }
        OpenTraining app;
        app.clickRow("Exercises");
        QTRY_VERIFY(app.row("Šimek čř"));
        app.coach(path);
        app.clickButton("Edit…");
        QTRY_VERIFY(app.command("exercise-down")->isEnabled());
        app.choose("exercise-down");
        QVERIFY(app.says("is read as Windows-1250, and will be rewritten") && app.says("czech.pdn.bak"));
        QCOMPARE(test::bytesOf(path), bytes);
        app.clickButton("Rewrite it");
        QTRY_VERIFY(test::bytesOf(path).contains("Šimek čř"));
        QCOMPARE(test::bytesOf(path + ".bak"), bytes);
        QTRY_COMPARE(app.trainer.list().back().title.text(), "Šimek čř");
    }

    void aRepertoireIsCopiedInTheEncodingThatIsChosen() {
        OpenTraining app;
        app.choose("open-repertoire");
        app.pickFile(
            test::writeFile(homeFolder() + "/lines.pdn", "[Event \"\x8Aimek \xE8\xF8\"] 1. c3-d4 *"));
        chooseReading(app, "Šimek čř");
        QTRY_COMPARE(app.context.repertoires.lines(Side::White).size(), 1U);
        QCOMPARE(app.context.repertoires.lines(Side::White).front().title.text(), "Šimek čř");
    }

    void aNewSetIsNamedAndItsSolutionsAreTyped() {
        OpenTraining app;
        app.choose("coach-page");
        app.choose("new-set");
        OpenTraining::giveName("nul");
        QVERIFY(app.says("for a device"));
        OpenTraining::giveName("1/2");
        QVERIFY(app.says("cannot begin with a dot"));
        OpenTraining::giveName("Week 1");
        auto* editor = app.window.findChild<SetEditor*>();
        QVERIFY(editor && QTest::qWaitForWindowActive(editor));
        QTRY_VERIFY(app.command("add-exercise")->isEnabled());
        QVERIFY(app.says("Place the pieces") && !app.says("has no pieces"));

        test::click(editor->board(), "a1 c1");
        editor->findChild<PiecePalette*>()->setCurrent(2);
        test::click(editor->board(), "a3");
        app.clickButton("To the solution");
        for (const char key : {'a', 'b', '2', ' '})
            QTest::keyClick(QApplication::focusWidget(), key);
        QVERIFY(app.says("a1-b2"));
        QCOMPARE(editor->findChild<QLineEdit*>("exerciseNote")->text(), "");

        app.choose("store-and-next");
        QTRY_VERIFY_WITH_TIMEOUT(app.row("Week 1") && app.says("Place the pieces"), OpenTraining::patience);
        test::click(editor->board(), "c3");
        QCOMPARE(editor->board().position().pieces(Side::White).count(), 1);
        QVERIFY(QFile::remove(documentsFolder() + "/Week 1.pdn"));
    }

    void notesThatANewPositionCannotHoldAreNotDroppedUnasked() {
        OpenTraining app;
        const QString path =
            test::writeFile(homeFolder() + "/annotated.pdn",
                            R"([FEN "W:Wg1,d2:BKc5"] 1. d2-e3 {Bait} (1. g1-h2 {No}) c5:f2 2. g1:e3 1-0)");
        app.coach(path);
        app.clickButton("Edit…");
        QTRY_VERIFY(app.command("store-exercise")->isEnabled());
        auto* editor = app.window.findChild<SetEditor*>();
        const QSignalSpy written(editor, &SetEditor::written);
        app.choose("edit-position");
        editor->findChild<PositionEditor*>()->paste("W:Wg1,h2,d2:BKc5");
        app.clickButton("To the solution");
        for (const char* move : {"d2 e3", "c5 f2", "g1 e3"})
            test::click(editor->board(), move);
        app.choose("store-exercise");
        QTRY_VERIFY_WITH_TIMEOUT(app.says("would be lost: 1.") && app.says("g1-h2"), OpenTraining::patience);
        app.clickButton("Keep the old exercise too");
        QTRY_COMPARE(written.size(), 1);
        QCOMPARE(readExercises(path)->exercises.size(), 2U);
        QVERIFY(test::bytesOf(path).contains("{No}"));
    }
};

SHASHKI_TEST(SetEditorTest);
#include "set_editor_test.moc"
