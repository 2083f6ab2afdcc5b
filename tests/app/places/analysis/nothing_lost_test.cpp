#include "book/book_file.h"
#include "open_analysis.h"
#include "support/test_registry.h"

#include <QMessageBox>

using namespace shashki;
using test::bytesOf;
using test::OpenAnalysis;

class NothingLostTest : public QObject {
    Q_OBJECT

private slots:
    void init() { OpenAnalysis::forgetUserFiles(); }

    void theAnalysisComesBackAfterACrash() {
        const QString text = "1. c3-d4 b6-a5 (1... f6-g5! {острее} 2. b2-c3) 2. d4-c5";
        QByteArray atTheKill;
        {
            const OpenAnalysis app;
            OpenAnalysis::paste(text);
            for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down})
                OpenAnalysis::press(key);
            app.choose("flip");
            QTRY_VERIFY(test::stateText("tab/").contains("\"flipped\":true"));
            atTheKill = test::stateAsItIs();
        }
        test::writeFile(statePath(), atTheKill);
        const OpenAnalysis app;
        QCOMPARE(app.written(), text);
        QVERIFY(app.view.position() == test::line({}, "c3-d4 f6-g5").position());
        QVERIFY(app.view.isFlipped() && app.document.isModified());
    }

    void aBlankAnalysisComesBackBlank() {
        {
            const OpenAnalysis app;
            OpenAnalysis::press(Qt::Key_B, Qt::ControlModifier);
        }
        const OpenAnalysis app;
        QVERIFY(app.context.notices.waiting().empty() && app.view.isFlipped() && !app.document.isModified());
    }

    void unsavedEditsKeepTheirTab_data() {
        QTest::addColumn<QString>("way");
        for (const char* way : {"new", "paste", "fen", "played game"})
            QTest::newRow(way) << way;
    }

    void unsavedEditsKeepTheirTab() {
        QFETCH(QString, way);
        OpenAnalysis app;
        test::click(app.view, "c3 d4");
        if (way == "new")
            OpenAnalysis::press(Qt::Key_N, Qt::ControlModifier);
        else if (way == "paste")
            OpenAnalysis::paste("W:Wa1:Bh8");
        else if (way == "fen")
            app.window.openFen("W:Wa1:Bh8");
        else
            app.play.findChild<QAction*>("analyse-game")->trigger();
        QCOMPARE(app.written(), "");
        OpenAnalysis::press(Qt::Key_W, Qt::ControlModifier);
        for (const char* answer : {"Cancel", "Discard"}) {
            QCOMPARE(app.written(), "1. c3-d4");
            OpenAnalysis::press(Qt::Key_W, Qt::ControlModifier);
            app.answer(answer);
        }
        QCOMPARE(app.written(), "");
    }

    void aBadFenOnTheCommandLineIsExplained() {
        OpenAnalysis app;
        app.window.openFen("W:Wa1,a1:Bh8");
        QVERIFY(app.says("Square a1 is given twice"));
    }

    void twoCopiesLoseNothing() {
        {
            const OpenAnalysis first;
            const OpenAnalysis second;
            first.place.paste("c3-d4");
            second.place.paste("g3-h4");
        }
        QSet<QString> cameBack;
        for (const bool moreWait : {true, false}) {
            const OpenAnalysis app;
            QCOMPARE(app.says("Another window"), moreWait);
            cameBack << app.written();
            app.document.markSaved(app.document.record());
        }
        QCOMPARE(cameBack, (QSet<QString>{"1. c3-d4", "1. g3-h4"}));
    }

    void whatCouldNotBeKeptIsRefused() {
        {
            const OpenAnalysis app;
            app.place.paste("1. cd4 {kept}");
            app.document.editHere(
                [](GameTree& tree, NodeId node) { tree.setComment(node, std::string(maxGameBytes, 'x')); });
            QTRY_VERIFY(app.says("The change was not made. The game is longer than the limit of 4 MiB."));
        }
        const OpenAnalysis app;
        app.place.analyse({{.tags = {{"Event", std::string(maxGameBytes, 'x')}}}});
        QTRY_VERIFY(app.says("The game is not opened"));
        QCOMPARE(app.written(), "1. c3-d4 {kept}");
    }

    void anUnreadableTabIsSetAsideAndTheOthersStay() {
        const auto tabOf = [](const QString& move) {
            return QJsonDocument(QJsonObject{{"game", "[Round \"1\"]\n1. " + move + " 1-0"}}).toJson();
        };
        test::putState("tab/1/a", tabOf("c3-c4"));
        test::putState("tab/1/b", tabOf("c3-d4"));
        test::putState("analysis/1", R"({"tabs": 7})");
        const OpenAnalysis app;
        QCOMPARE(app.written(), "1. c3-d4");
        QTRY_VERIFY(app.says("“tab/1/a”"));
        QVERIFY(test::stateText("damaged/tab/").contains("c3-c4"));
    }

    void aStepWritesTheRowOfItsTabAlone() {
        OpenAnalysis app;
        for (const char* move : {"a3-b4", "c3-d4", "g3-h4"})
            app.place.analyse({{.tree = GameTree(test::line({}, move))}});
        app.context.storage.flush();
        const QString shown = test::stateKeys("tab/").front();
        test::putState("mark", "{}");
        OpenAnalysis::press(Qt::Key_Left);
        app.context.storage.flush();
        QCOMPARE(test::stateKeys("").mid(0, 2), QStringList({shown, "mark"}));
        OpenAnalysis::press(Qt::Key_W, Qt::ControlModifier);
        app.context.storage.flush();
        QCOMPARE(test::stateKeys("tab/").size(), 2);
    }

    void openWorkOutlivesTheLossOfTheStore() {
        {
            OpenAnalysis app;
            app.startTwoPeople({});
            app.controller.play(test::move(Position::start(), "a3-b4"));
            app.place.paste("c3-d4");
            app.context.storage.flush();
            for (const QString& path : {statePath(), recentStatePath()})
                test::writeFile(path, QByteArray(9000, 'x'));
            app.place.analyse({});
            QTRY_VERIFY(app.says("is damaged"));
        }
        OpenAnalysis app;
        app.place.tabs().show(0);
        QCOMPARE(app.written() + ' ' + app.moves(), "1. c3-d4 a3-b4");
    }

    void aFailedWriteIsShownAndQuittingAsks() {
        OpenAnalysis app;
        const test::BrokenState broken;
        test::click(app.view, "c3 d4");
        QTRY_VERIFY(app.says("state.sqlite"));
        QVERIFY(!app.window.close());
        app.answer("Cancel");
        QCOMPARE(app.written(), "1. c3-d4");

        test::BrokenState::mend();
        QVERIFY(app.window.close());
        QVERIFY(test::stateText("tab/").contains("c3-d4"));
    }

    void quittingDespiteAFailedWriteIsPossible() {
        OpenAnalysis app;
        const test::BrokenState broken;
        test::click(app.view, "c3 d4");
        QVERIFY(!app.window.close());
        app.clickButton("Quit and lose them");
        QTRY_VERIFY(!app.window.isVisible());
    }

    void quittingNamesABookThatCannotBeWritten() {
        OpenAnalysis app;
        const QTemporaryDir folder;
        const QString books = dataFolder() + "/books";
        const auto tidy = qScopeGuard([&] { QDir(books).removeRecursively(); });
        QVERIFY(writeBook(folder.filePath("mine.json"), Book()));
        QVERIFY(QDir().mkpath(books + "/own.json"));
        app.context.shelf.loadOwnBook(folder.filePath("mine.json"));
        QTRY_VERIFY_WITH_TIMEOUT(app.context.shelf.books().own && !app.context.shelf.isBusy(), 60'000);
        QVERIFY(!app.window.close());
        QVERIFY(app.window.findChild<QMessageBox*>()->text().contains("own.json"));
        app.answer("Cancel");

        QVERIFY(QDir(books).removeRecursively());
        QVERIFY(app.window.close());
        QVERIFY(readBook(books + "/own.json"));
    }

    void playFromHereKeepsBothGames() {
        OpenAnalysis app;
        app.startTwoPeople({});
        app.controller.play(test::move(Position::start(), "a3-b4"));
        test::click(app.view, "c3 d4");
        app.clickButton("Play from here");
        app.answer("Cancel");
        QCOMPARE(app.moves(), "a3-b4");

        app.clickButton("Play from here");
        app.answer("Start");
        QCOMPARE(&app.window.currentPlace(), &app.play);
        QVERIFY(app.board.position() == app.document.position() && app.controller.isPersonToMove());
        QCOMPARE(app.written(), "1. c3-d4");
        QTRY_VERIFY(bytesOf(myGamesPath()).contains("1. a3-b4 *"));
    }
};

SHASHKI_TEST(NothingLostTest);
#include "nothing_lost_test.moc"
