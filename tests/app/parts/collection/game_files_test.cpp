#include "collection/recent_files.h"
#include "files_bench.h"
#include "support/test_registry.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>

using namespace shashki;

class GameFilesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { bench_ = std::make_unique<test::FilesBench>(); }
    void cleanup() { bench_.reset(); }

    void opensAFileAndRemembersIt() {
        bench_->trigger("open");
        bench_->chooseFile(bench_->path);
        QTRY_COMPARE(bench_->board.game.tags.value("White"), "Яшин");
        QCOMPARE(bench_->find<RecentFiles>()->paths().value(0), bench_->path);
    }

    void savesAGameInItsPlace() {
        QVERIFY(bench_->openSample());
        bench_->openRow(1);
        for (const char* name : {"Один", "Два"}) {
            bench_->board.game.tags.set("White", name);
            bench_->trigger("save");
            QTRY_VERIFY(!bench_->board.hasUnsavedEdits());
        }
        QCOMPARE(test::whitePlayersIn(bench_->path), "Яшин Два Жуков Абаев");
    }

    void entersATournamentGame() {
        QVERIFY(bench_->openSample());
        bench_->files.replaceGame({}, [this] { bench_->board.open({}, 0); });
        bench_->trigger("save");
        const QDialog* form = bench_->dialog();
        QAbstractButton* save = form->findChild<QDialogButtonBox*>()->buttons().front();
        form->findChild<QLineEdit*>("White")->setText("Новиков");
        form->findChild<QComboBox*>("Result")->setCurrentText("Draw");
        form->findChild<QLineEdit*>("Date")->setText("last week");
        QVERIFY(!save->isEnabled());
        form->findChild<QLineEdit*>("Date")->setText("3 марта 2024");
        save->click();
        QTRY_COMPARE(bench_->listed(), "12345");
        const GameRecord game = *Collection::load(bench_->path)->games().back()->record();
        QCOMPARE(game.tags.value("Date"), "2024.03.03");
        QCOMPARE(game.result, GameResult::Draw);
    }

    void savingIntoAnotherFileAddsToIt() {
        bench_->board.game.tags.set("White", "Гость");
        bench_->trigger("save-as-new");
        bench_->find<QComboBox>("file")->setCurrentText("Another file…");
        bench_->dialog()->accept();
        bench_->chooseFile(bench_->path);
        QTRY_COMPARE(test::whitePlayersIn(bench_->path), "Яшин Белов Жуков Абаев Гость");
    }

    void asksBeforeDroppingEdits() {
        QVERIFY(bench_->openSample());
        bench_->board.game.tags.set("White", "Правка");
        bench_->openRow(1);
        bench_->dialog()->reject();
        QCOMPARE(bench_->board.game.tags.value("White"), "Правка");
        bench_->openRow(1);
        bench_->answer("save");
        QTRY_COMPARE(bench_->board.game.tags.value("White"), "Белов");
        bench_->board.game.tags.set("White", "Лишнее");
        bench_->openRow(3);
        bench_->answer("discard");
        QCOMPARE(bench_->board.game.tags.value("White"), "Абаев");
        QCOMPARE(test::whitePlayersIn(bench_->path), "Правка Белов Жуков Абаев");
    }

    void aFailedSaveKeepsTheGameOpen() {
        QVERIFY(bench_->openSample());
        QVERIFY(QFile::remove(bench_->path) && QDir().mkdir(bench_->path));
        bench_->board.game.tags.set("White", "Правка");
        bench_->openRow(1);
        bench_->answer("save");
        QTRY_VERIFY(bench_->latestNotice().startsWith("The game was not saved."));
        QCOMPARE(bench_->board.game.tags.value("White"), "Правка");
        QVERIFY(bench_->board.hasUnsavedEdits());
    }

    void onlyTheLastSaveIsOnShow() {
        QVERIFY(bench_->openSample());
        for (const bool blocked : {true, false, true}) {
            QVERIFY(QDir(bench_->path).removeRecursively());
            QFile::remove(bench_->path);
            QVERIFY(!blocked || QDir().mkdir(bench_->path));
            bench_->trigger("save");
            QTRY_VERIFY(
                bench_->latestNotice().startsWith(blocked ? "The game was not saved." : "The game is saved"));
            QCOMPARE(bench_->context.notices.waiting().size(), 1);
        }
    }

    void aCollectionThatIsOutOfReachIsRemembered() {
        const QString away = bench_->folder.filePath("away/games.pdn");
        bench_->files.panel().hide();
        bench_->files.restore({{"collection", away}});
        bench_->files.panel().show();
        QCOMPARE(bench_->files.state()["collection"].toString(), away);
    }

    void aGameKeepsItsPlaceAcrossARestart() {
        QVERIFY(bench_->openSample());
        GameFiles restarted(bench_->context, bench_->board);
        const std::unique_ptr<QWidget> panel(&restarted.panel());
        restarted.restore(bench_->files.state());
        bench_->board.game.tags.set("White", "Позже");
        restarted.findChild<QAction*>("save")->trigger();
        restarted.panel().show();
        QTRY_COMPARE(restarted.controller().collection().games().size(), 4U);
        QCOMPARE(test::whitePlayersIn(bench_->path), "Позже Белов Жуков Абаев");
    }

    void aFinishedGameThatCannotBeWrittenIsTriedAgain() {
        QVERIFY(QDir().mkpath(myGamesPath()));
        bench_->context.myGames.add({.tags = {{"White", "First"}}});
        QTRY_VERIFY(bench_->latestNotice().contains("Cannot write"));
        QVERIFY(QDir().rmdir(myGamesPath()));
        bench_->trigger("my-games");
        bench_->context.myGames.add({.tags = {{"White", "Second"}}});
        QTRY_COMPARE(bench_->listed(), "12");
        QCOMPARE(test::whitePlayersIn(myGamesPath()), "First Second");
    }

private:
    std::unique_ptr<test::FilesBench> bench_;
};

SHASHKI_TEST(GameFilesTest);
#include "game_files_test.moc"
