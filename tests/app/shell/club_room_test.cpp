#include "open_window.h"
#include "place/confetti.h"
#include "state/file_settings.h"
#include "storage/user_folders.h"
#include "support/test_registry.h"

#include <QComboBox>
#include <QFileDialog>

using namespace shashki;
using test::OpenWindow;

class ClubRoomTest : public QObject {
    Q_OBJECT

    static void chooseFile(const QString& path) {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        QVERIFY(dialog);
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    }

private slots:
    void init() { OpenWindow::forgetUserFiles(); }
    void cleanup() { init(); }

    void onlyTheFirstStartAsksAboutTheRules() {
        {
            OpenWindow app;
            app.window.greetNewcomer();
            QVERIFY(app.says("Do you know the rules") && !QApplication::activeModalWidget());
            app.clickButton("No, teach me");
            QVERIFY(app.says("The game is played on the dark squares"));
            QCOMPARE(app.controller.game().setup.help, Help::Coach);
            app.window.close();
        }
        OpenWindow app;
        app.window.greetNewcomer();
        QVERIFY(!app.says("Do you know the rules"));
    }

    void twoPeopleAreNamedAndTheWinnerIsCheered() {
        OpenWindow app;
        app.context.profiles.add("Аня");
        app.context.profiles.add("Боря");
        app.choose("new-game");
        QVERIFY(app.says("walks into simple shots"));
        app.clickButton("Two people");
        app.window.findChild<QComboBox*>("white-player")->setCurrentText("White: Боря");
        app.window.findChild<QComboBox*>("black-player")->setCurrentText("Black: Аня");
        app.clickButton("Start");
        app.controller.resign();
        QCOMPARE(playersOf(app.play.record().tags), "Боря – Аня");
        QVERIFY(app.play.panel().status().isWin && app.window.findChild<Confetti*>());
    }

    void aHintSaysWhatTheMoveWins() {
        OpenWindow app;
        app.startTwoPeople("W:Wg1,d2:BKc5");
        app.choose("hint");
        QTRY_VERIFY_WITH_TIMEOUT(app.says("White can give one piece and catch the king"), 60'000);
        app.clickButton("Show me");
        QTest::mouseClick(app.window.findChild<BoardWidget*>("line-show"), Qt::LeftButton);
        QTRY_VERIFY(!app.window.findChild<BoardWidget*>("line-show"));
    }

    void f11LeavesOnlyTheBoard() {
        OpenWindow app;
        const int usual = app.board.width();
        OpenWindow::press(Qt::Key_F11);
        QTRY_VERIFY(app.board.width() > usual && !app.play.panel().isVisible());
        app.activate();
        OpenWindow::press(Qt::Key_F11);
        QTRY_VERIFY(app.play.panel().isVisible() && !app.window.isFullScreen());
    }

    void aBackupIsMadeAndHandedOnToBeRestored() {
        OpenWindow app;
        app.context.profiles.add("Аня");
        const QString path = homeFolder() + "/club.shashki-backup";
        app.choose("back-up");
        chooseFile(path);
        QTRY_VERIFY(app.says("are backed up in"));
        app.choose("restore-backup");
        chooseFile(path);
        QTRY_VERIFY(app.says("Replace the games"));
        app.clickButton("Restore");
        QTRY_VERIFY(!app.window.isVisible());
        QVERIFY(app.window.backupToRestore().value_or(Backup()).files.value("state.sqlite").contains("Аня"));
    }

    void aBackupTakesEveryPlayersSetsAndNamesWhatItLacks() {
        OpenWindow app;
        const QTemporaryDir drive;
        ExerciseLibrary& library = app.places.training.controller().library();
        QStringList paths;
        for (const char* name : {"last week.pdn", "this week.txt", "gone.pdn"}) {
            paths << test::writeFile(drive.filePath(name), R"([FEN "W:Wa1,c1:Ba3"] 1. a1-b2 1-0)");
            library.takeWritten(paths.back());
        }
        app.context.profiles.add("Аня");
        paths << test::writeFile(drive.filePath("ballots.txt"), "c3-d4");
        app.context.settings.set(ballotTableSetting, paths.back());
        QVERIFY(QFile::remove(paths.takeAt(2)));
        app.choose("back-up");
        chooseFile(drive.filePath("b.shashki-backup"));
        QTRY_VERIFY(app.says("but lacks") && app.says("gone.pdn: "));
        const auto backup = readBackup(drive.filePath("b.shashki-backup"));
        for (const QString& path : paths)
            QVERIFY2(backup->documents.contains(toStoredPath(path)), qPrintable(path));
    }

    void anEarlierSetIsForgottenOnlyIfItWasDeleted() {
        OpenWindow app;
        ExerciseLibrary& library = app.places.training.controller().library();
        const QString deleted = homeFolder() + "/deleted.pdn";
        const QString away = homeFolder() + "/unplugged/set.pdn";
        for (const QString& path : {deleted, away, homeFolder() + "/a.pdn", homeFolder() + "/b.pdn"})
            library.takeWritten(path);
        QVERIFY(library.filesOfAll().contains(away) && !library.filesOfAll().contains(deleted));
    }

    void aSecondWindowStopsARestore() {
        OpenWindow app;
        const WindowLock other = lockWindow();
        const QString path = homeFolder() + "/club.shashki-backup";
        QVERIFY(writeBackup(path));
        app.choose("restore-backup");
        chooseFile(path);
        QTRY_VERIFY(app.says("Replace the games"));
        app.clickButton("Restore");
        QTRY_VERIFY(app.says("Another window of Shashki is open"));
        QVERIFY(app.window.isVisible() && !app.window.backupToRestore());
    }
};

SHASHKI_TEST(ClubRoomTest);
#include "club_room_test.moc"
