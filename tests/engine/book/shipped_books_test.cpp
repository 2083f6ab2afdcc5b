#include "book/book_file.h"
#include "book/book_grower.h"
#include "book/book_set.h"
#include "book/official_ballots.h"
#include "rules/move_generator.h"
#include "storage/user_folders.h"
#include "support/built_tables.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QFileInfo>
#include <QTest>

using namespace shashki;

class ShippedBooksTest : public QObject {
    Q_OBJECT

    static bool isComplete(const Bilingual& text) { return !text.ru.isEmpty() && !text.en.isEmpty(); }

    /// Each move keeps the result, and where the tables have lengths it is the quickest win or the longest
    /// defence.
    static void checkAgainst(const Tables& tables, const Lesson& lesson) {
        const Line& line = lesson.line;
        const TableResult forLearner = lesson.goal == Goal::Win ? TableResult::Win : TableResult::Draw;
        QVERIFY2(tables.result(line.start()) ==
                     (line.start().toMove() == lesson.side ? forLearner : reversed(forLearner)),
                 qPrintable(lesson.id));
        for (int ply = 0; ply < line.plies(); ++ply) {
            const TableValue before = tables.probe(line.positionAt(ply)).value();
            const TableValue after = tables.probe(line.positionAt(ply + 1)).value().oneMoveEarlier();
            QVERIFY2(before.result == after.result && (!before.plies || before == after),
                     qPrintable(lesson.id));
        }
        QVERIFY2(hasMove(line.position()) == (lesson.goal == Goal::Draw), qPrintable(lesson.id));
    }

private slots:
    void theOpeningBookIsLargeAndSearched() {
        const Book book = *readBook(SHASHKI_BOOKS "/opening.json");
        QVERIFY(book.entries().size() >= 500'000);
        QVERIFY(QFileInfo(SHASHKI_BOOKS "/opening.json").size() <= 50 * std::ssize(book.entries()));
        for (const BookEntry& entry : book.entries())
            QVERIFY(entry.depth > 0 && !entry.moves.empty() && entry.moves.back().score);
    }

    void eachPositionIsFoundAsTheWholeFileHasIt() {
        const Book& shipped = *shippedBooks().openings;
        QCOMPARE(shipped.entries().size(), shipped.named().size());
        for (const auto& [name, gap] : {std::pair("opening", 97), {"brazilian", 1}, {"giveaway", 1}}) {
            const Book whole = *readBook(QString(SHASHKI_BOOKS "/%1.json").arg(name));
            QVERIFY(whole.entries().size() >= 5000);
            for (auto place = std::ssize(whole.entries()) - 1; place >= 0; place -= gap) {
                const BookEntry& entry = whole.entries()[place];
                const BookEntry* found = shipped.find(entry.position);
                QVERIFY(found && *found == entry);
                const Position next = entry.position.after(entry.moves.back().move);
                QCOMPARE(shipped.find(next) != nullptr, whole.find(next) != nullptr);
            }
        }
    }

    void coversEveryFirstMoveAndReply() {
        const BookSet& books = shippedBooks();
        QCOMPARE(books.moves(Position::start()).size(), 7U);
        for (const Move first : legalMoves(Position::start())) {
            const Position position = Position::start().after(first);
            QCOMPARE(std::ssize(books.moves(position)), countMoves(position));
            for (const Move reply : legalMoves(position))
                QVERIFY(books.contains(position.after(reply)));
        }
    }

    void coversEachNamedLineAndGoesOn() {
        const Book& book = *shippedBooks().openings;
        QVERIFY(book.named().size() >= 45);
        for (const BookEntry* named : book.named()) {
            QVERIFY(isComplete(named->name) && !named->line.empty());
            Position position = Position::start();
            for (const Move move : named->line) {
                QVERIFY(book.find(position)->find(move));
                position = position.after(move);
            }
            for (int ply = 0; ply < 4; ++ply) {
                QVERIFY2(book.find(position), qPrintable(named->name.en));
                position = position.after(book.find(position)->moves[0].move);
            }
        }
    }

    void noLineOfTheoryStopsShort() {
        Book book = *readBook(SHASHKI_BOOKS "/opening.json");
        const LineGaps gaps = lineGaps(book, theoryRoots(book), Horizon::Opening);
        QCOMPARE(gaps.missing.size(), 0U);
        QCOMPARE(gaps.hasty.size(), 0U);
    }

    void eachIdeaHasItsOpeningAndSeveralTrapsThatLose() {
        const Book& book = *shippedBooks().openings;
        QVERIFY(book.ideas.size() >= 25);
        Engine engine({.hashMegabytes = 4});
        for (const OpeningIdea& idea : book.ideas) {
            const auto isIts = [&](const BookEntry* entry) { return entry->name.en == idea.opening; };
            QVERIFY2(isComplete(idea.text) && std::ranges::any_of(book.named(), isIts),
                     qPrintable(idea.opening));
            QVERIFY2(idea.traps.size() >= 3, qPrintable(idea.opening));
            for (const OpeningTrap& trap : idea.traps) {
                const auto scoreAfter = [&](int plies) {
                    return engine.search(trap.line.truncated(plies), {.nodes = 50'000}).score();
                };
                QVERIFY2(scoreAfter(trap.slipPly - 1) > Score(-50) && scoreAfter(trap.slipPly) > Score(85),
                         qPrintable(idea.opening + ", ply " + QString::number(trap.slipPly)));
            }
        }
    }

    void theOfficialTablesAreWhole() {
        QCOMPARE(officialBallots(OfficialTable::Fmjd).size(), 736U);
        QCOMPARE(officialBallots(OfficialTable::Idf).size(), 745U);
        QCOMPARE(officialBallots(OfficialTable::IdfBasic).size(), 150U);
        const Ballot& first = officialBallots(OfficialTable::Fmjd).front();
        QVERIFY(first.number == "1-I" && first.line == test::line({}, "ab4 ba5 ba3 ab6 ab2 dc5"));
    }

    void aGameKeepsItsLastName() {
        QCOMPARE(shippedBooks().openingOf(test::line({}, "cd4 fg5 bc3 dc5 gh4")).ru, "Городская партия");
        QVERIFY(shippedBooks().openingOf(Line()).isEmpty());
        QCOMPARE(shippedBooks().openingOf(test::line({}, "cb4 fe5")).en, "1. cb4 fe5 system");
        const Line reversed(test::line({}, "cd4 ba5 dc5 d:b4 a:c5").position().mirrored());
        QCOMPARE(shippedBooks().openingOf(reversed).en, "Stake (colours reversed)");
    }

    void everyLessonIsWrittenInBothLanguages() {
        const std::vector<Lesson>& lessons = shippedBooks().endings->lessons;
        QVERIFY(lessons.size() >= 40);
        for (const Lesson& lesson : lessons)
            QVERIFY(isComplete(lesson.theme) && isComplete(lesson.name) && isComplete(lesson.idea) &&
                    lesson.line.plies() > 0);
    }

    /// SHASHKI_TABLES may name a folder of larger tables, for the few lessons that need them.
    void lessonsAgreeWithTheTables() {
        // A sanitizer makes the build many times slower, and the lessons no truer.
        constexpr int builtPieces = SHASHKI_IS_SANITIZED ? basicTablePieces : maxDistancePieces;
        const QTemporaryDir folder;
        const Tables tables(toPath(qEnvironmentVariable("SHASHKI_TABLES", folder.path())));
        if (!qEnvironmentVariableIsSet("SHASHKI_TABLES")) {
            test::copyBuiltTables(tables.folder());
            QVERIFY(buildTables(tables, {builtPieces}, {.workers = {.threads = cpuThreads()}}));
        }
        for (const Lesson& lesson : shippedBooks().endings->lessons)
            if (lesson.line.start().pieceCount() <= builtPieces || tables.covers(lesson.line.start()))
                checkAgainst(tables, lesson);
    }
};

SHASHKI_TEST(ShippedBooksTest);

#include "shipped_books_test.moc"
