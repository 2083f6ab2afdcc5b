#include "book/book_audit.h"
#include "book/book_file.h"
#include "book/book_grower.h"
#include "book/book_import.h"
#include "book/book_recheck.h"
#include "book/book_scores.h"
#include "book/move_appeal.h"
#include "rules/move_generator.h"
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

    static GrowthPlan quickPlan(std::size_t positions, std::vector<GrowthRoot> roots = {}) {
        return {positions, {.depth = 3, .lines = 3}, {.hashMegabytes = 1}, std::move(roots)};
    }

    static Line bestLine(const Book& book, const Position& from) {
        Line line(from);
        while (const BookEntry* entry = book.find(line.position()))
            line.push(entry->moves.front().move);
        return line;
    }

private slots:
    void aRecheckOverrulesABlunderForGood() {
        const Position position = test::line({}, "c3-d4 d6-c5 b2-c3 f6-g5").position();
        const Move blunder = test::move(position, "e3-f4");
        const Position next = position.after(blunder);
        Book book;
        book.add({.position = position,
                  .moves = {{blunder, Score(50)}, {test::move(position, "g3-h4"), Score(40)}},
                  .depth = 1});
        book.add({.position = next,
                  .moves = {{legalMoves(next).front(), Score(-50)}},
                  .depth = 1,
                  .isThorough = true});
        recheckBook(book, 30'000);
        book = *parseBook(toJson(book));
        backUpScores(book, lineLoyalty);
        const BookEntry& entry = *book.find(position);
        QVERIFY(entry.isRechecked && entry.depth > 1);
        QVERIFY(entry.moves.front().move != blunder);
        QVERIFY(entry.find(blunder)->score < Score(-100));
    }

    void aMoveListedAfterARecheckGetsItsScore() {
        const Position start = Position::start();
        const Move added = test::move(start, "ab4");
        const Position next = start.after(added);
        Book book;
        book.add({.position = start,
                  .moves = {{test::move(start, "cd4"), Score(5)}, {added}},
                  .depth = 30,
                  .isRechecked = true});
        book.add({.position = next, .moves = {{legalMoves(next).front(), Score(20)}}, .depth = 9});
        backUpScores(book, lineLoyalty);
        QVERIFY(book.find(start)->moves[0].score == Score(5));
        QVERIFY(book.find(start)->find(added)->score == Score(-20));
    }

    void aRecheckSparesLevelPositionsAndClearChoices() {
        const auto isRechecked = [](int best, int second) {
            const Position start = Position::start();
            Book book;
            book.add({.position = start,
                      .moves = {{test::move(start, "cd4"), Score(best)},
                                {test::move(start, "ab4"), Score(second)}},
                      .depth = 1});
            recheckBook(book, 1000);
            return book.find(start)->isRechecked;
        };
        QVERIFY(isRechecked(10, 5) && isRechecked(-10, -15));
        QVERIFY(!isRechecked(2, 0) && !isRechecked(10, -90));
    }

    void anAuditDependsOnItsSeedAlone() {
        Book book;
        growBook(book, quickPlan(100, openingRoots(book)));
        const auto found = [&](std::uint64_t seed, int threads) {
            return auditBook(book, {6, 2000, seed}, {.threads = threads});
        };
        const auto first = found(1, 1);
        QCOMPARE(first.size(), 6U);
        QVERIFY(found(1, 2) == first);
        QVERIFY(found(2, 1) != first);
    }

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

    void repeatedGamesAreAllCounted() {
        const QByteArray games = "1. ab4 ba5 *\n\n1. cd4 ba5 2. gh4 ab6 1-0\n\n1. gh4 ba5 2. cd4 ab6 0-1\n\n";
        const ImportedBook made = imported(games.repeated(3000) + "1. ef4 fg5 *", {.maxPositions = 2});
        QCOMPARE(made.positionsLeftOut, 6U);
        const BookEntry* start = made.book.find(Position::start());
        QVERIFY(start->find(test::move(start->position, "cd4"))->tally == GameTally({3000, 3000, 0, 0}));
        QVERIFY(start->moves.back().tally == GameTally({1, 0, 0, 0}));
        QVERIFY(made.book.entries()[1].position == test::line({}, "cd4 ba5 gh4").position());
        QVERIFY(made.book.entries()[1].moves[0].tally == GameTally({6000, 3000, 0, 3000}));
    }

    void importKeepsTheMostPlayed() {
        const ImportedBook made =
            imported("1. ab4 ba5 *\n\n1. cd4 ba5 *\n\n1. cd4 fg5 *", {.maxPositions = 2});
        QCOMPARE(made.positionsLeftOut, 1U);
        QVERIFY(made.book.find(test::line({}, "cd4").position()));
    }

    void growthCoversANamedLineAndBacksScoresUp() {
        Book book;
        const Line gift = test::line({}, "cd4 fe5 d:f6 g:e5 ef4");
        nameOpening(book, gift, {"Имя", "Name"});
        growBook(book, quickPlan(1500, openingRoots(book)));

        QCOMPARE(book.entries().size(), 1500U);
        QVERIFY(book.find(gift.positionAt(4))->find(gift.moves()[4]));
        QVERIFY(book.find(gift.position().after(book.find(gift.position())->moves[0].move)));
        for (const BookEntry& entry : book.entries())
            for (const BookMove& move : entry.moves)
                if (const BookEntry* next = book.find(entry.position.after(move.move)))
                    QVERIFY(move.score == -next->moves[0].score.value_or(Score::infinity()));
    }

    void aRootGetsALongThoroughLineAndItsSideLines() {
        Book book;
        const Position root = test::line({}, "cd4 dc5 bc3 fg5").position();
        growBook(book, quickPlan(1, {{root, 1, 12}}), {.threads = 2});

        const Line best = bestLine(book, root);
        QVERIFY(best.plies() >= 12);
        for (int ply = 0; ply < 12; ++ply)
            QVERIFY(book.find(best.positionAt(ply))->isThorough || countMoves(best.positionAt(ply)) == 1);
        for (const BookEntry& entry : book.entries())
            QVERIFY(!mustCapture(bestLine(book, entry.position).position()));
        const std::vector<BookMove>& moves = book.find(root)->moves;
        for (const BookMove& move : moves)
            if (isSoundLoss(*moves.front().score - *move.score, Variant::Russian))
                QVERIFY(bestLine(book, root.after(move.move)).plies() >= 8);
        for (int ply = 0; ply < 12; ++ply)
            for (const BookEntry& entry = *book.find(best.positionAt(ply));
                 const BookMove& move : entry.moves)
                if (isSoundLoss(*entry.moves.front().score - *move.score, Variant::Russian))
                    QVERIFY(bestLine(book, entry.position.after(move.move)).plies() >= 2);
    }

    void onlyMuchPlayedPositionsListEveryMove() {
        Book book;
        growBook(book, quickPlan(1500, {{Position::start(), 1}}));
        const auto isWide = [](const BookEntry& entry) { return entry.moves.size() > 3; };
        QCOMPARE(book.find(Position::start())->moves.size(), 7U);
        QVERIFY(std::ranges::count_if(book.entries(), isWide) < 150);
    }

    void aSoundMoveLosesLessInGiveaway() {
        QVERIFY(isSoundLoss(Score(12), Variant::Russian) && !isSoundLoss(Score(13), Variant::Russian));
        QVERIFY(isSoundLoss(Score(3), Variant::Giveaway) && !isSoundLoss(Score(4), Variant::Giveaway));
    }

    void betterAndMoreUsualMovesAppealMore() {
        const Position position = test::line({}, "cd4 ba5").position();
        const auto appeal = [&](const Position& where, const char* move) {
            BookEntry entry{where};
            for (const auto& [text, score] : {std::pair("gh4", 2), {"bc3", 0}, {"dc3", 0}, {"gf4", -30}})
                entry.moves.push_back({test::move(where, text), Score(score)});
            return appealOf(entry, test::move(where, move));
        };
        QVERIFY(appeal(position, "bc3") > 2 * appeal(position, "dc3"));
        QVERIFY(appeal(position, "gh4") > 10 * appeal(position, "gf4"));
        QVERIFY(appeal(position, "ab4") > 0 && appeal(position, "ab4") < appeal(position, "gf4"));
        const Position giveaway = position.in(Variant::Giveaway);
        QCOMPARE(appeal(giveaway, "bc3"), appeal(giveaway, "dc3"));
    }

    void aTrapIsListedWithItsRefutation() {
        Book book;
        const Position root = test::line({}, "cd4 fe5 d:f6 g:e5 ab4").position();
        GrowthPlan plan = quickPlan(1, {{root, 1, 2}});
        plan.limits = {.nodes = 3000, .lines = 2};
        growBook(book, plan);
        const BookMove* trap = book.find(root)->find(test::move(root, "h6-g5"));
        QVERIFY(trap && *trap->score < Score(-70));
        QVERIFY(bestLine(book, root.after(trap->move)).plies() >= 3);
    }

    void aBestLineDoesNotTurnOffForNoise() {
        Book book;
        const Move first = test::move(Position::start(), "c3-d4");
        const Position next = Position::start().after(first);
        book.add({.position = next, .moves = {{test::move(next, "d6-c5"), Score(0)}}, .depth = 1});
        book.add({.position = Position::start(),
                  .moves = {{first, Score(9)}, {test::move(Position::start(), "c3-b4"), Score(3)}},
                  .depth = 1});
        backUpScores(book, Score(3));
        QVERIFY(book.find(Position::start())->moves.front() == BookMove({first, Score(3)}));
        backUpScores(book, Score(2));
        QVERIFY(book.find(Position::start())->moves.back() == BookMove({first, Score(0)}));
    }

    void deepeningAddsToWhatIsKnownAndKeepsTheGames() {
        Book known;
        growBook(known, quickPlan(80, openingRoots(known)));
        Book own = imported("1. cd4 ba5 1-0").book;
        const Position from = test::line({}, "cd4").position();
        BookSet books{std::make_shared<const Book>(known), nullptr, std::make_shared<const Book>(own)};
        const Book found = deepenedFrom(from, books, quickPlan(30));
        QVERIFY(found.entries().size() >= 30 && !found.find(Position::start()));

        addSearched(own, found);
        books.own = std::make_shared<const Book>(*parseBook(toJson(own)));
        const std::vector<BookMove> moves = books.moves(from);
        QVERIFY(books.mainLine(from, moves.front().move).plies() >= 12);
        QCOMPARE(std::ranges::find(moves, test::move(from, "b6-a5"), &BookMove::move)->tally.games, 1);
    }

    void growthOfABookWithoutScoresReportsOnTheWay() {
        Book book;
        Random random(3);
        while (book.entries().size() < 250)
            book.entryFor(test::randomGame(random, 8).position());
        std::vector<std::size_t> counts;
        growBook(book, quickPlan(1), {}, [&](std::size_t searched) { counts.push_back(searched); });
        QVERIFY(counts.front() <= 100 && counts.back() == book.entries().size());
    }

    void stoppedGrowthGoesOnFromItsFile() {
        Book book;
        std::stop_source stop;
        growBook(book, quickPlan(120, openingRoots(book)), {.stop = stop.get_token()},
                 [&](std::size_t /*searched*/) { stop.request_stop(); });
        QCOMPARE(book.entries().size(), 1U + 7 + 49);

        Book resumed = *parseBook(toJson(book));
        std::vector<std::size_t> counts;
        growBook(resumed, quickPlan(120, openingRoots(resumed)), {},
                 [&](std::size_t searched) { counts.push_back(searched); });
        QVERIFY(counts.front() > 57 && counts.back() == 120);
    }
};

SHASHKI_TEST(BookMakingTest);

#include "book_making_test.moc"
