#include "files_bench.h"
#include "state/captures_setting.h"
#include "support/painted_words.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QSignalSpy>

using namespace shashki;

class GameBrowserTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        QFile::remove(settingsPath());
        bench_ = std::make_unique<test::FilesBench>();
        QVERIFY(bench_->openSample());
    }
    void cleanup() { bench_.reset(); }

    void filtersAndSorts() {
        bench_->find<QLineEdit>("player")->setText("белов");
        QTRY_COMPARE(bench_->listed(), "124");
        bench_->find<QAbstractButton>("more-filters")->click();
        bench_->find<QComboBox>("colour")->setCurrentText("With Black");
        QTRY_COMPARE(bench_->listed(), "14");
        QCOMPARE(bench_->find<QLabel>("count")->text(), "2 of 4");
        const auto sortByWhite = [header = bench_->list().horizontalHeader()] {
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {10, 5});
        };
        sortByWhite();
        QTRY_COMPARE(bench_->listed(), "41");
        sortByWhite();
        QTRY_COMPARE(bench_->listed(), "14");
        QTest::keyClicks(bench_->find<QLineEdit>("to"), "1985");
        QTRY_COMPARE(bench_->listed(), "1");
        bench_->find<QAbstractButton>("more-filters")->click();
        QTRY_COMPARE(bench_->listed(), "124");
    }

    void listsTheGamesWithThePositionOnTheBoard() {
        bench_->document.tryMove(test::move(Position::start(), "cd4"));
        bench_->find<QCheckBox>("follow-board")->click();
        QTRY_COMPARE(bench_->listed(), "12");
        bench_->openRow(1);
        QCOMPARE(bench_->white(), "Белов");
        QCOMPARE(bench_->document.tree().ply(bench_->document.current()), 1);
    }

    void saysWhyAGameIsUnreadable() {
        const QList<Notice> notices = bench_->context.notices.waiting();
        QCOMPARE(notices.value(0).text, "1 game could not be read.");
        notices.front().onAccepted();
        QTRY_COMPARE(bench_->listed(), "3");
        bench_->trigger("only-unreadable");
        QTRY_COMPARE(bench_->listed(), "1234");
        bench_->trigger("only-unreadable");
        QTRY_COMPARE(bench_->listed(), "3");
        bench_->openRow(0);
        QVERIFY2(bench_->latestNotice().startsWith("Game 3, line 3. White's move 1"),
                 qPrintable(bench_->latestNotice()));
    }

    void aClickOnANameOpensThePlayerAndADoubleClickTheGame() {
        GameListView& list = bench_->list();
        const QSignalSpy players(&list, &GameListView::playerChosen);
        const auto onName = [&](int row) {
            return list.visualRect(list.model()->index(row, 1)).topLeft() + QPoint(12, 12);
        };
        const auto isWaiting = [&] {
            return QTest::qWaitFor([&] { return !players.empty(); }, 2 * QApplication::doubleClickInterval());
        };
        bench_->clickRow(0);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, Qt::ControlModifier, onName(3));
        QCOMPARE(list.gamesInHand().size(), 2);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, onName(3));
        QTest::mouseDClick(list.viewport(), Qt::LeftButton, {}, onName(3));
        QTest::mouseRelease(list.viewport(), Qt::LeftButton, {}, onName(3));
        QCOMPARE(bench_->white(), "Абаев");
        QVERIFY(!isWaiting());
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, onName(0));
        QTRY_COMPARE(players.size(), 1);
        QCOMPARE(players.front().front(), "Белов");
        QCOMPARE(players.front().back().value<Side>(), Side::Black);
    }

    void aNarrowListCutsNoNameAndKeepsTheRestOnASecondLine() {
        bench_->files.panel().resize(340, 640);
        QTRY_VERIFY(bench_->list().isColumnHidden(static_cast<int>(GameOrder::Number)));
        QVERIFY(bench_->list().horizontalHeader()->length() <= bench_->list().viewport()->width());
        const QString words = test::wordsOn(*bench_->list().viewport());
        QVERIFY2(words.startsWith("Яшин Белов 1–0") && words.contains("2 moves · no. 1"), qPrintable(words));
        bench_->trigger("sort-by-" + QString::number(static_cast<int>(GameOrder::Number)));
        QTRY_COMPARE(bench_->listed(), "4321");
    }

    void namesStayText() {
        QVERIFY(bench_->list().model()->index(1, 0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;"));
    }

    void deletesOnlyAfterAsking() {
        bench_->clickRow(0);
        bench_->clickRow(3, Qt::ControlModifier);
        QTest::keyClick(&bench_->list(), Qt::Key_Delete);
        bench_->dialog()->reject();
        QTest::keyClick(&bench_->list(), Qt::Key_Delete);
        QCOMPARE(test::whitePlayersIn(bench_->path), "Яшин Белов Жуков Абаев");
        bench_->answer("delete");
        QTRY_COMPARE(bench_->listed(), "12");
        QCOMPARE(test::whitePlayersIn(bench_->path), "Белов Жуков");
    }

    void aFailedDeletionChangesNothing() {
        QVERIFY(QFile::remove(bench_->path) && QDir().mkdir(bench_->path));
        bench_->clickRow(0);
        bench_->trigger("delete-games");
        bench_->answer("delete");
        QTRY_VERIFY(bench_->latestNotice().startsWith("Nothing was deleted. Cannot write"));
        QCOMPARE(bench_->listed(), "1234");
    }

    void exportsTheSelection() {
        bench_->clickRow(1);
        bench_->clickRow(2, Qt::ShiftModifier);
        bench_->trigger("export-games");
        bench_->chooseFile(bench_->folder.filePath("two"));
        QTRY_COMPARE(test::whitePlayersIn(bench_->folder.filePath("two.pdn")), "Белов Жуков");
    }

    void theSelectionOutlastsARewrittenGame() {
        bench_->clickRow(0);
        bench_->clickRow(1, Qt::ControlModifier);
        bench_->clickRow(3, Qt::ControlModifier);
        const GameLink old = bench_->list().games()[3].link();
        GameRecord game = test::recordIn(bench_->path, 3);
        game.tags.set("Annotator", "Shashki");
        bench_->context.library.save(old, game, this, [](const auto& /*saving*/) {});
        QTRY_VERIFY(bench_->list().games()[3].link() != old);
        QString numbers;
        for (const GameList::Entry entry : bench_->list().gamesInHand().entries)
            numbers += QString::number(entry.row + 1);
        QCOMPARE(numbers, "124");
        QCOMPARE(bench_->list().currentIndex().row(), 3);
    }

    void exportsForLidraughts() {
        test::writeFile(bench_->path, "1. cd4 fe5 2. df6 {[%csl Rb6]} *");
        bench_->files.openFile(bench_->path);
        QTRY_COMPARE(bench_->listed(), "1");
        bench_->trigger("export-lidraughts");
        bench_->chooseFile(bench_->folder.filePath("site"));
        QTRY_VERIFY(test::bytesOf(bench_->folder.filePath("site.pdn")).contains("2. d4xf6 {[%csl R09]} *"));
    }

    void aGameIsOpenedUpToItsTypoAndSavedInItsPlace() {
        bench_->context.settings.set(capturesSetting, PdnDialect::CapturesWithX);
        test::writeFile(bench_->path, "1. cd4 fe5 3. df6 g7-g5 1-0");
        bench_->files.openFile(bench_->path);
        QTRY_VERIFY(bench_->dialog());
        bench_->answer("open-part");
        QCOMPARE(bench_->document.tree().ply(bench_->document.current()), 3);
        QVERIFY2(bench_->latestNotice().startsWith("Line 1: Move 2 is missing"),
                 qPrintable(bench_->latestNotice()));
        bench_->trigger("save");
        QTRY_VERIFY(test::bytesOf(bench_->path).endsWith("2. d4xf6 {g7-g5} 1-0\n\n"));
        QCOMPARE(test::gamesIn(bench_->path)->size(), 1);
        bench_->context.settings.set(capturesSetting, PdnDialect::Standard);
    }

    void exportsFromAFileThatIsGone() {
        QVERIFY(QFile::remove(bench_->path));
        bench_->clickRow(1);
        bench_->trigger("export-games");
        bench_->chooseFile(bench_->folder.filePath("rescued"));
        QTRY_COMPARE(test::whitePlayersIn(bench_->folder.filePath("rescued.pdn")), "Белов");
    }

    void readsAgainInAnotherEncoding() {
        bench_->trigger("Windows-1251");
        QTRY_COMPARE((*bench_->context.library.gamesOf(bench_->path))[0].player(Side::White), "РЇС€РёРЅ");
    }

    void writesIntoAnUnreadBaseByItsChosenEncoding() {
        Library& library = bench_->context.library;
        const QString old = bench_->folder.filePath("old.pdn");
        // In Windows-1251, which would be detected, this is "Иванов".
        test::writeFile(old, "[White \"\xC8\xE2\xE0\xED\xEE\xE2\"] 1. gh4 *\n");
        library.setInSight(false);
        library.restore({{old, Encoding::Windows1252}});
        for (const int row : {0, 1})
            library.save({old}, test::recordIn(bench_->path, row), this, [](const auto& /*saving*/) {});
        QTRY_COMPARE(test::whitePlayersIn(old), "Èâàíîâ Яшин Белов");
    }

    void aCancelledOrFailedOpeningKeepsTheList() {
        bench_->files.openFile(myGamesPath());
        bench_->trigger("cancel-loading");
        bench_->files.openFile(bench_->folder.filePath("missing.pdn"));
        QTRY_VERIFY(bench_->latestNotice().contains("missing.pdn"));
        QCOMPARE(bench_->files.finder().shownPath(), bench_->path);
        QVERIFY(bench_->list().isVisible());
    }

private:
    std::unique_ptr<test::FilesBench> bench_;
};

SHASHKI_TEST(GameBrowserTest);
#include "game_browser_test.moc"
