#include "files_bench.h"
#include "support/test_registry.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QJsonArray>
#include <QMessageBox>
#include <QPushButton>

using namespace shashki;

class GameFilesTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        QFile::remove(settingsPath());
        bench_ = std::make_unique<test::FilesBench>();
    }
    void cleanup() { bench_.reset(); }

    void opensAFileAndRemembersIt() {
        bench_->trigger("open");
        bench_->chooseFile(bench_->path);
        QTRY_COMPARE(bench_->white(), "Яшин");
        QCOMPARE(bench_->files.openActions().at(1)->menu()->actions().at(0)->text(),
                 QDir::toNativeSeparators(bench_->path));
    }

    void savesAGameInItsPlace() {
        QVERIFY(bench_->openSample());
        bench_->openRow(1);
        for (const char* name : {"Один", "Два"}) {
            bench_->setWhite(name);
            bench_->trigger("save");
            QTRY_VERIFY(!bench_->document.isModified());
        }
        QCOMPARE(test::whitePlayersIn(bench_->path), "Яшин Два Жуков Абаев");
    }

    void entersATournamentGame() {
        QVERIFY(bench_->openSample());
        bench_->files.openGame({}, 0);
        bench_->trigger("save");
        const QDialog* form = bench_->dialog();
        QAbstractButton* save = form->findChild<QDialogButtonBox*>()->buttons().front();
        form->findChild<QLineEdit*>("White")->setText("Новиков");
        form->findChild<QComboBox*>("Result")->setCurrentText("Draw");
        form->findChild<QLineEdit*>("Date")->setText("last week");
        QVERIFY(!save->isEnabled());
        form->findChild<QLineEdit*>("Date")->setText("3 марта 2024");
        const auto* file = form->findChild<QComboBox*>("file");
        QCOMPARE(form->findChild<QComboBox*>("Result")->nextInFocusChain(), file);
        save->click();
        QTRY_COMPARE(test::whitePlayersIn(myGamesPath()), "Новиков");
        QCOMPARE(test::gamesIn(bench_->path)->size(), 4);
        const GameRecord game = test::recordIn(myGamesPath(), 0);
        QCOMPARE(game.tags.value("Date"), "2024.03.03");
        QCOMPARE(game.result, GameResult::Draw);
    }

    void savingIntoAnotherFileAddsToIt() {
        bench_->setWhite("Гость");
        bench_->trigger("save-as-new");
        bench_->find<QComboBox>("file")->setCurrentText("Another file…");
        bench_->dialog()->accept();
        bench_->chooseFile(bench_->path);
        QTRY_COMPARE(test::whitePlayersIn(bench_->path), "Яшин Белов Жуков Абаев Гость");
    }

    void closingAnEditedGameAsksAndNamesIt() {
        QVERIFY(bench_->openSample());
        bench_->setWhite("Правка");
        bench_->openRow(1);
        bench_->setWhite("Лишнее");
        bench_->files.closeGame(0);
        QCOMPARE(bench_->dialog<QMessageBox>()->text(),
                 "The game “Правка – Белов” has changes that are not saved in “club.pdn”.");
        bench_->dialog()->reject();
        QCOMPARE(bench_->tabs.count(), 2);
        bench_->files.closeGame(0);
        bench_->answer("save");
        QTRY_COMPARE(bench_->white(), "Лишнее");
        bench_->files.closeGame(0);
        bench_->answer("discard");
        QVERIFY(bench_->tabs.isBlank());
        QCOMPARE(test::whitePlayersIn(bench_->path), "Правка Белов Жуков Абаев");
    }

    void aGameThatIsOpenIsNotOpenedTwice() {
        QVERIFY(bench_->openSample());
        bench_->setWhite("Правка");
        bench_->openRow(1);
        bench_->openRow(0);
        QCOMPARE(bench_->tabs.count(), 2);
        QCOMPARE(bench_->white(), "Правка");
    }

    void aFailedSaveKeepsTheGameOpen() {
        QVERIFY(bench_->openSample());
        QVERIFY(QFile::remove(bench_->path) && QDir().mkdir(bench_->path));
        bench_->setWhite("Правка");
        bench_->files.closeGame(0);
        bench_->answer("save");
        QTRY_VERIFY(bench_->latestNotice().startsWith("The game was not saved."));
        QCOMPARE(bench_->white(), "Правка");
        QVERIFY(bench_->document.isModified());
    }

    void onlyTheLastSaveIsOnShow() {
        QVERIFY(bench_->openSample());
        bench_->context.notices.withdraw("unreadable");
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
        bench_->files.restore({{"bases", QJsonArray{QJsonObject{{"path", away}}}}});
        bench_->context.library.setInSight(true);
        QCOMPARE(bench_->files.state()["shown"].toString(), away);

        QVERIFY(QDir().mkpath(bench_->folder.filePath("away")));
        QVERIFY(QFile::copy(bench_->path, away));
        bench_->context.library.setInSight(true);
        QTRY_COMPARE(bench_->listed(), "1234");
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
