#include "book/book_file.h"
#include "book/book_grower.h"
#include "book/book_import.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTemporaryFile>
#include <QTest>

using namespace shashki;

class BookMakingTest : public QObject {
    Q_OBJECT

    static ImportedBook imported(const QByteArray& pdn, const ImportOptions& options = {}) {
        QTemporaryFile file;
        if (!file.open() || file.write(pdn) != pdn.size() || !file.flush())
            qFatal("cannot write a temporary file");
        return *importBook(file.fileName(), options);
    }

    static GrowthPlan quickPlan(std::size_t positions) { return {positions, {.depth = 3, .lines = 3}}; }

private slots:
    void importedGamesMeetByTransposition() {
        const ImportedBook made = imported("1. cd4 ba5 2. gh4 ab6 1-0\n\n1. gh4 ba5 2. cd4 ab6 1/2-1/2\n\n"
                                           "1. cd5 0-1\n\n1. cd4 fg5 *\n");
        QCOMPARE(made.games, 3);
        QCOMPARE(made.errors.at(0).game, 3);
        QVERIFY(made.book.find(Position::start())->moves[0].tally == GameTally({2, 1, 0, 0}));
        QVERIFY(made.book.find(test::line({}, "cd4 ba5 gh4").position())->moves[0].tally ==
                GameTally({2, 1, 1, 0}));
    }

    void importTakesTheFirstAndTheLastMoves() {
        const Line game = test::line({}, "cd4 ba5 gh4 ab6 bc3 ba7");
        const Book book =
            imported("1. cd4 ba5 2. gh4 ab6 3. bc3 ba7 *", {.openingPlies = 2, .endingPlies = 1}).book;
        for (int ply = 0; ply < game.plies(); ++ply)
            QCOMPARE(book.find(game.positionAt(ply)) != nullptr, ply < 2 || ply == 5);
    }

    void aGameCountsOnceForAPosition() {
        const Book book = imported("[FEN \"W:WKc1:BKb8\"]\n1. cd2 ba7 2. dc1 ab8 3. cd2 *").book;
        QCOMPARE(book.find(test::position("W:WKc1:BKb8"))->moves[0].tally.games, 1);
    }

    void importKeepsTheMostPlayed() {
        const ImportedBook made =
            imported("1. ab4 ba5 *\n\n1. cd4 ba5 *\n\n1. cd4 fg5 *", {.maxPositions = 2});
        QCOMPARE(made.positionsLeftOut, 1U);
        QVERIFY(made.book.find(test::line({}, "cd4").position()));
    }

    void growthCoversANamedLineAndBacksScoresUp() {
        Book book;
        Engine engine({.hashMegabytes = 1});
        const Line gift = test::line({}, "cd4 fe5 d:f6 g:e5 ef4");
        nameOpening(book, gift, {"Имя", "Name"});
        growBook(book, engine, quickPlan(200));

        QCOMPARE(book.entries().size(), 200U);
        QVERIFY(book.find(gift.positionAt(4))->find(gift.moves()[4]));
        QVERIFY(book.find(gift.position().after(book.find(gift.position())->moves[0].move)));
        for (const BookEntry& entry : book.entries())
            for (const BookMove& move : entry.moves)
                if (const BookEntry* next = book.find(entry.position.after(move.move)))
                    QVERIFY(move.score == -next->moves[0].score.value_or(Score::infinity()));
    }

    void growthOfABookWithoutScoresReportsOnTheWay() {
        Book book;
        Random random(3);
        while (book.entries().size() < 250)
            book.entryFor(test::randomGame(random, 8).position());
        Engine engine({.hashMegabytes = 1});
        std::vector<std::size_t> counts;
        growBook(book, engine, quickPlan(1), {}, [&](std::size_t searched) { counts.push_back(searched); });
        QVERIFY(counts.front() <= 100 && counts.back() == book.entries().size());
    }

    void stoppedGrowthGoesOnFromItsFile() {
        Book book;
        Engine engine({.hashMegabytes = 1});
        std::stop_source stop;
        growBook(book, engine, quickPlan(120), stop.get_token(),
                 [&](std::size_t /*searched*/) { stop.request_stop(); });
        QCOMPARE(book.entries().size(), 1U + 7 + 49);

        Book resumed = *parseBook(toJson(book));
        std::vector<std::size_t> counts;
        growBook(resumed, engine, quickPlan(120), {},
                 [&](std::size_t searched) { counts.push_back(searched); });
        QVERIFY(counts.front() > 57 && counts.back() == 120);
    }
};

SHASHKI_TEST(BookMakingTest);

#include "book_making_test.moc"
