#include "club/set_editor.h"
#include "open_training.h"
#include "support/test_registry.h"

#include <QSignalSpy>

using namespace shashki;
using test::OpenTraining;

class SetEditorTest : public QObject {
    Q_OBJECT

private slots:
    void init() { OpenTraining::forgetUserFiles(); }

    void notesThatANewPositionCannotHoldAreNotDroppedUnasked() {
        OpenTraining app;
        const QString path =
            test::writeFile(homeFolder() + "/annotated.pdn",
                            R"([FEN "W:Wg1,d2:BKc5"] 1. d2-e3 {Bait} (1. g1-h2 {No}) c5:f2 2. g1:e3 1-0)");
        app.trainer.library().openSet(path);
        QTRY_VERIFY(app.trainer.course() == Course::Exercises);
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
