#include "cli_process.h"
#include "support/test_registry.h"

#include <QFile>
#include <QTest>

using namespace shashki;

class MatchBookTest : public QObject {
    Q_OBJECT

private slots:
    void aBookMadeFromGamesIsPlayed() {
        const QTemporaryDir folder;
        QFile book(folder.filePath("book.json"));
        QVERIFY(book.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        // No search would give the man away.
        book.write(R"({"format":"shashki-book","version":1,"positions":[
            {"fen":"W:Wd4:Bb6,a7","moves":[{"move":"d4-c5","games":1}]}]})");
        QFile openings(folder.filePath("openings.txt"));
        QVERIFY(openings.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        openings.write("W:Wd4:Bb6,a7");

        const test::CliRun run =
            test::runCli({"match", "--first", "book=main book-file=\"" + book.fileName() + '"', "--openings",
                          openings.fileName(), "--games", "2", "--depth", "4", "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.objects().at(0)["plies"].toInt(), 2);
        QVERIFY(run.objects().at(1)["plies"].toInt() > 2);
    }
};

SHASHKI_TEST(MatchBookTest);

#include "match_book_test.moc"
