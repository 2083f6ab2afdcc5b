#include "book/book_file.h"
#include "books/book_words.h"
#include "deep/deep_queue.h"
#include "open_books.h"
#include "support/test_registry.h"

#include <QSignalSpy>

using namespace shashki;
using test::OpenBooks;
using test::pdnGame;

class OwnFilesTest : public QObject {
    Q_OBJECT

    static constexpr const char* flyingMen = "W:Wa1,c1,e1,g1,a5:Bb8,d8,f8,h8,h4";

    static QByteArray threeGames() {
        return pdnGame("c3-d4 b6-a5", "1-0") + pdnGame("c3-d4 d6-c5", "1/2-1/2") + pdnGame("g3-h4", "0-1");
    }

    static QByteArray threeBallots() {
        return pdnGame("c3-d4 b6-a5", "*", "[Event \"<b>Edge</b>\"]") + pdnGame("c3-c4", "*") +
               pdnGame("a1-b2", "*", QByteArray("[FEN \"") + flyingMen + "\"]");
    }

private slots:
    void init() { OpenBooks::forgetUserFiles(); }

    void importedGamesShowBesideTheShippedBookUntilTheyArePutAway() {
        OpenBooks app;
        QVERIFY(!app.command("put-book-away")->isEnabled());
        app.openFile("import-book", "клуб.pdn", threeGames());
        app.settle();
        QVERIFY(app.says("Your book: клуб"));
        QCOMPARE(app.rows().size(), 7);
        QVERIFY(app.row("c3-d4").endsWith("2 games\nWhite wins: 1, draws: 1, Black wins: 0"));
        app.choose("put-book-away");
        QTRY_VERIFY(!app.says("Your ") && !app.row("c3-d4").contains("games"));
    }

    void anImportCanBeCancelled() {
        OpenBooks app;
        QFile file(QDir::home().filePath("many.pdn"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(threeGames().repeated(50'000)) > 0 &&
                file.flush());
        app.context.shelf.importOwnBook(file.fileName());
        QVERIFY(app.says("Reading the book") && !app.command("load-book")->isEnabled());
        app.clickButton("Cancel");
        app.settle();
        QVERIFY(!app.says("Your "));
    }

    void aLoadedBookAddsItsOpeningsAndABrokenOneNothing() {
        const Line line = test::line({}, "a3-b4 h6-g5 b4-a5 g5-h4");
        Book book;
        BookEntry& entry = book.entryFor(line.position());
        entry.name = {.en = "Both Edges"};
        entry.line.assign(line.moves().begin(), line.moves().end());
        OpenBooks app;
        app.openFile("load-book", "mine.json", toJson(book));
        app.settle();
        app.openFile("load-book", "broken.json", "{\"version\": ");
        app.settle();
        QVERIFY(app.context.notices.waiting().back().kind == Notice::Kind::Problem);
        OpenBooks::press(Qt::Key_2, Qt::AltModifier);
        app.clickRow("Both Edges");
        QVERIFY(app.explorer.line() == line && app.says("Both Edges"));
    }

    void deepeningIsKeptInTheOwnBook() {
        const Line line = test::line("W:Wa1,c1,e1,h2,a3,e3:Bf6,h6,a7,b8,d8,f8");
        {
            OpenBooks app;
            app.explorer.open(line);
            QVERIFY(app.says("not in the book"));
            app.choose("deepen");
            QVERIFY(app.says("Deepening your book"));
            QTRY_VERIFY_WITH_TIMEOUT(app.context.deep->percentDone() > 0, 120'000);
        }
        {
            OpenBooks app;
            QTRY_VERIFY_WITH_TIMEOUT(app.context.deep->percentDone() > 0, 120'000);
            app.clickButton("Stop");
            QTRY_VERIFY_WITH_TIMEOUT(app.context.deep->requests().empty(), 120'000);
            app.settle();
            QVERIFY(app.says("kept in your book"));
        }
        const OpenBooks app;
        QVERIFY(app.explorer.line() == line && app.says("In the book"));
        QVERIFY(!app.rows().empty() && !app.rows().front().contains("engine"));
    }

    void anOfficialBallotIsFoundByItsNumberAndComesBack() {
        {
            const OpenBooks app;
            OpenBooks::press(Qt::Key_4, Qt::AltModifier);
            for (int place = 1; place <= 736; place += 7) {
                app.explorer.openBallot(place);
                QVERIFY(!app.says("Back in the book") && !app.says("You left the book"));
            }
            app.explorer.open(Line());
            QVERIFY(app.rows().size() == 736 && app.rows().front().startsWith("Ballot 1-I\n"));
            emit app.window.findChild<QComboBox*>("ballotTables")->activated(2);
            app.settle();
            OpenBooks::type("8 viii");
            QVERIFY(app.explorer.line() == test::line({}, "cd4 dc5"));
            QVERIFY(app.rows().size() == 1 && app.rows().front().contains("level, "));
        }
        const OpenBooks app;
        QVERIFY(app.says("Ballot IDF basic 8-VIII"));
    }

    void aGameIsDrawnFromAnOfficialTable() {
        const OpenBooks app;
        OpenBooks::press(Qt::Key_G, Qt::ControlModifier);
        app.window.findChild<QComboBox*>("origin")->setCurrentIndex(2);
        app.window.findChild<QComboBox*>("ballotTable")->setCurrentIndex(2);
        app.clickButton("Start");
        QTRY_VERIFY(app.controller.game().setup.givenName.startsWith("Ballot IDF "));
        const GameSetup& setup = app.controller.game().setup;
        QVERIFY(std::ranges::count(officialBallots(OfficialTable::Idf), setup.opening(), &Ballot::line) > 0);
        QVERIFY(setup.twoGames && fromJson<GameSetup>(toJson(setup)) == setup);
    }

    void aBallotIsPickedByItsNumber() {
        OpenBooks app;
        app.openFile("load-ballots", "table.pdn", threeBallots());
        app.settle();
        QVERIFY(app.says("3 ballots in table.pdn") && app.says("1 ballot of the table could not be read"));
        QVERIFY(app.row("Ballot 2").contains("c3-c4"));
        OpenBooks::press(Qt::Key_4, Qt::AltModifier);
        for (const char* missing : {"2", "4", "0"}) {
            OpenBooks::type(missing);
            OpenBooks::press(Qt::Key_Return);
            QVERIFY(app.explorer.line() == Line());
            OpenBooks::press(Qt::Key_Escape);
        }
        OpenBooks::type("3");
        QVERIFY(app.explorer.line() == test::line(flyingMen, "a1-b2") && app.says("Ballot 3"));
        OpenBooks::press(Qt::Key_Return);
        for (int lot = 0; lot < 10; ++lot) {
            OpenBooks::press(Qt::Key_R, Qt::ControlModifier);
            QVERIFY(app.explorer.ballotNumber() == 1 || app.explorer.ballotNumber() == 3);
        }
    }

    void aBallotIsPlayedAsAMatchOrDrilled() {
        OpenBooks app;
        app.openFile("load-ballots", "table.pdn", threeBallots());
        app.settle();
        app.clickRow("Ballot 3");
        const Line ballot = test::line(flyingMen, "a1-b2");
        app.clickButton("Drill");
        QVERIFY(app.drilled() && app.drilled()->solution == ballot);
        app.window.showPlace(app.place);
        app.clickButton("Play from here");
        app.clickButton("Start");
        const GameSetup& setup = app.controller.game().setup;
        QVERIFY(setup.opening() == ballot && setup.twoGames && setup.givenName == "Ballot 3");
    }

    void aPositionIsToldByTheMenThatStandElsewhere() {
        const QString fen = "W:Wc1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3,a5:Bh4,b6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8";
        QCOMPARE(lineSummary(test::line(fen, "c3-d4"), Notation::Short), "a1 → a5, h8 → h4; 1.\u00A0cd4");
        QCOMPARE(lineSummary(test::line("W:Wa1:Bb8"), Notation::Full), "W:Wa1:Bb8");
    }

    void aHugeTableIsListedInPartAndSearchedWhole() {
        OpenBooks app;
        app.openFile("load-ballots", "huge.txt", QByteArray("W:Wa1:Bb8\n").repeated(4000));
        app.settle();
        QCOMPARE(app.rows().back(), "Search to find the rest");
        OpenBooks::press(Qt::Key_4, Qt::AltModifier);
        OpenBooks::type("4000");
        OpenBooks::press(Qt::Key_Return);
        QCOMPARE(app.explorer.ballotNumber(), 4000);
    }

    void theTableComesBackAndOutlastsABadOne() {
        {
            OpenBooks app;
            app.openFile("load-ballots", "table.txt", QByteArray("# Final\n") + flyingMen + '\n');
            app.settle();
            app.clickRow("Ballot 1");
            app.openFile("load-ballots", "junk.txt", "no ballots here");
            app.settle();
            QVERIFY(app.says("The ballot table was not loaded") && app.says("1 ballot in table.txt"));
        }
        {
            const OpenBooks app;
            QVERIFY(app.says("Ballot 1") && app.view.position() == test::position(flyingMen));
        }
        QVERIFY(QFile::remove(QDir::home().filePath("table.txt")));
        const OpenBooks app;
        QVERIFY(app.rows().empty() && app.says("table.txt"));
        app.choose("put-ballots-away");
        app.settle();
        QVERIFY(!app.says("table.txt") && app.says("736 official ballots"));
    }
};

SHASHKI_TEST(OwnFilesTest);
#include "own_files_test.moc"
