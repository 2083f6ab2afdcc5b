#include "book/book_file.h"
#include "book/book_set.h"
#include "support/junk_text.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTemporaryDir>
#include <QTemporaryFile>
#include <QTest>

using namespace shashki;

class BookFileTest : public QObject {
    Q_OBJECT

    /// Every field of version 1, as it is written.
    QByteArray wholeBook_;
    /// Positions in the short form of version 2.
    QByteArray shortBook_;
    /// The same in version 3.
    const QByteArray sortedBook_ = R"({"format":"shashki-book","version":3,"searched":[
"B0000100080000000 8 hg7+0",
"B0000200080000000 8+ hg7-7",
"W0000020080000000 9+ cd4+7 cb4+0",
"W0000200008000000 7 de5+7 dc5-29995"
]}
)";

    QByteArray rewritten() const {
        return QByteArray(wholeBook_).replace(R"("version":1)", R"("version":3)");
    }

private slots:
    void initTestCase() {
        QFile file(QFINDTESTDATA("version1.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        wholeBook_ = file.readAll();
        QFile second(QFINDTESTDATA("version2.json"));
        QVERIFY(second.open(QIODevice::ReadOnly));
        shortBook_ = second.readAll();
    }

    void readsEveryFieldAndWritesItBack() {
        const auto book = parseBook(wholeBook_);
        QVERIFY2(book, book ? "" : qPrintable(describe(book.error())));
        QCOMPARE(book->title.en, "<b>Mine\n");
        QCOMPARE(book->lessons.at(0).line.plies(), 2);
        const BookEntry* entry = book->find(test::position("W:Wc3:Bh8"));
        QVERIFY(entry->moves[0].score == Score(7) && !entry->moves[1].score);
        QVERIFY(entry->moves[1].tally == GameTally({7, 1, 2, 3}));
        QCOMPARE(book->named().at(0)->name.text(), "Centre");
        QCOMPARE(toJson(*book), rewritten());
    }

    void trapsAreKeptWithOrWithoutTheirSlip() {
        const auto book = parseBook(R"({"format":"shashki-book","version":2,"ideas":[
            {"opening":"A","line":"cd4 fe5","slip":2},{"opening":"B","line":"cb4 ba5"}]})");
        QVERIFY(book->ideas.at(0).traps == std::vector<OpeningTrap>({{test::line({}, "cd4 fe5"), 2}}));
        QVERIFY(book->ideas.at(1).traps == std::vector<OpeningTrap>({{test::line({}, "cb4 ba5"), 0}}));
        QVERIFY(parseBook(toJson(*book))->ideas == book->ideas);
    }

    void readsTheShortPositionsOfVersionTwoAndWritesThemSorted() {
        const auto book = parseBook(shortBook_);
        QVERIFY2(book, book ? "" : qPrintable(describe(book.error())));
        QVERIFY(book->find(test::position("B:Wd4:Bh8"))->isThorough);
        const BookEntry* entry = book->find(test::position("W:Wd4:Bg7"));
        QVERIFY(entry->depth == 7 && !entry->isThorough && entry->moves[1].score == Score::lossIn(5));
        QVERIFY(book->find(test::position("B:Wb4:Bh8")));
        QCOMPARE(toJson(*book), sortedBook_);
        QCOMPARE(toJson(*parseBook(sortedBook_)), sortedBook_);
    }

    void aBadSortedPositionIsOneError() {
        for (const auto& [bad, words] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"X0000020080000000",
                  "searched[3] X0000020080000000 9+ cd4+7 cb4+0: It must begin with a position"},
                 {"W000002008000000", "It must begin with a position"},
                 {"W0000020000000200", "It must begin with a position"},
                 {"W000002008000000000000001", "It must begin with a position"},
                 {"W8000000000000200", "h8"}}) {
            const auto book = parseBook(QByteArray(sortedBook_).replace("W0000020080000000", bad));
            QVERIFY2(!book && book.error().size() == 1, bad);
            QVERIFY2(describe(book.error()).contains(words), qPrintable(describe(book.error())));
        }
    }

    void aBadShortPositionIsOneError() {
        for (const auto& [bad, words] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"2 cd4 8+ hg7-7", "positions[2] 2 cd4 8+ hg7-7: It must begin with its ply"},
                 {"1 ce5 8+ hg7-7", "ce5"},
                 {"1 cd4 0 hg7-7", "A depth and at least one move"},
                 {"1 cd4 8", "A depth and at least one move"},
                 {"1 cd4 8 h8-g7", "Each move needs its score"},
                 {"1 cd4 8 hg7-7 h8-g7-7", "h8-g7 is listed twice"}}) {
            const auto book = parseBook(QByteArray(shortBook_).replace("1 cd4 8+ hg7-7", bad));
            QVERIFY2(!book && book.error().size() == 1, bad);
            QVERIFY2(describe(book.error()).contains(words), qPrintable(describe(book.error())));
        }
    }

    void theShortFormKeepsKings() {
        Book book;
        const Line circle = test::line("W:WKc1:BKb8", "cd2 ba7 dc1 ab8");
        for (int ply = 0; ply < circle.plies(); ++ply)
            book.add(
                {.position = circle.positionAt(ply), .moves = {{circle.moves()[ply], Score(0)}}, .depth = 1});
        QVERIFY(std::ranges::is_permutation(parseBook(toJson(book))->entries(), book.entries()));
    }

    void readsWhatAWindowsEditorSaves() {
        const auto book = parseBook("\xEF\xBB\xBF" + QByteArray(wholeBook_).replace("\n", "\r\n"));
        QVERIFY(book && toJson(*book) == rewritten());
    }

    void refusesWithTheEntryAndTheReason_data() {
        QTest::addColumn<QByteArray>("good");
        QTest::addColumn<QByteArray>("bad");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* good, const char* bad, const char* words) {
            QTest::newRow(bad) << QByteArray(good) << QByteArray(bad) << QString(words);
        };
        row(R"("depth":9,)", R"("depth":9,,)", "Line 4 is not good JSON");
        row("shashki-book", "other", "not a book");
        row(R"("version":1)", R"("version":4)", "version 4, which is newer");
        row(R"("version":1)", R"("version":"1")", "“version” must be a whole number");
        row(R"("version":1)", R"("edition":1)", "no “version”");
        row("W:Wc3:Bh8", "W:Wc4:Bh8", "positions[1] W:Wc4:Bh8: c4 is a light square");
        row("c3-b4", "c3-c5", "positions[1] W:Wc3:Bh8: ");
        row("c3-b4", "cd4", "cd4 is listed twice");
        row(R"("score":7)", R"("score":7.5)", "“score” must be a whole number");
        row(R"("games":7)", R"("games":-7)", "“games” must be a whole number");
        row(R"("games":7)", R"("games":5)", "more results than games");
        row(R"("moves":[])", R"("moves":{})", "“moves” must be a list");
        row(R"("moves":[])", R"("moves":["b6-a5"])", "An object is expected");
        row(R"("moves":[]})", R"("moves":[]},{"fen":"W:Wc3:Bh8"})",
            "positions[3] W:Wc3:Bh8: The position is in the book twice");
        row(R"("line":"c3-d4")", R"("line":"c3-b4")", "does not lead to this position");
        row(R"("en":"Centre")", R"("en":5)", "“name” must be an object");
        row("e3:c5", "e3-f4", "lessons[1] B:We3:Be5: Ply 2");
        row(R"("goal":"win")", R"("goal":"lose")", "“goal” must be “win” or “draw”");
    }

    void refusesWithTheEntryAndTheReason() {
        QFETCH(QByteArray, good);
        QFETCH(QByteArray, bad);
        QFETCH(QString, words);
        const auto book = parseBook(QByteArray(wholeBook_).replace(good, bad));
        QVERIFY(!book);
        QVERIFY2(describe(book.error()).contains(words), qPrintable(describe(book.error())));
    }

    void namesEachBadEntry() {
        const auto book = parseBook(QByteArray(wholeBook_).replace("\"fen\"", "\"position\""));
        QCOMPARE(book.error().size(), 3U);
    }

    void stopsAfterAHundredErrors() {
        const auto book = parseBook(R"({"format":"shashki-book","version":1,"lessons":[{}],"positions":[{})" +
                                    QByteArray(",{}").repeated(5000) + "]}");
        QCOMPARE(book.error().size(), 101U);
        QVERIFY(
            describe(book.error()).endsWith("More than 100 entries are bad, and the rest were not read."));
    }

    void refusesAFilePastTheLimit() {
        QTemporaryFile file;
        QVERIFY(file.open() && file.resize(maxBookBytes + 1));
        QVERIFY(describe(readBook(file.fileName()).error()).contains("128 MiB"));
    }

    void writesNoBookThatItCouldNotRead() {
        Book book;
        book.title.en = QString(maxBookBytes, 'a');
        const QTemporaryDir folder;
        const auto written = writeBook(folder.filePath("book.json"), book);
        QVERIFY(!written && describe(written.error()).contains("128 MiB"));
        QVERIFY(!QFile::exists(folder.filePath("book.json")));
    }

    void aGarbledBookIsRefusedOrReadsBackTheSame() {
        Random random(6);
        int accepted = 0;
        for (int round = 0; round < 2000; ++round) {
            const QByteArray& good = round % 2 == 0 ? wholeBook_ : shortBook_;
            const auto book = parseBook(QByteArray::fromStdString(test::garbled(good.toStdString(), random)));
            if (!book) {
                QVERIFY(!describe(book.error()).isEmpty());
                continue;
            }
            ++accepted;
            const auto again = parseBook(toJson(*book));
            QVERIFY(again && std::ranges::is_permutation(again->entries(), book->entries()) &&
                    again->lessons == book->lessons);
        }
        QVERIFY(accepted > 10);
    }
};

SHASHKI_TEST(BookFileTest);

#include "book_file_test.moc"
