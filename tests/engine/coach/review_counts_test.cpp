#include "coach/review.h"
#include "game/arbiter.h"
#include "rules/move_generator.h"
#include "support/built_tables.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class ReviewCountsTest : public QObject {
    Q_OBJECT

    /// Three kings keep the win in theory by the slowest new moves, against the longest defence.
    static Line shuffled(int plies) {
        Line line = test::line("W:WKa1,Kc1,Ke1:BKh4");
        while (line.plies() < plies) {
            std::vector<TableMove> moves = test::builtTables()->moves(line.position()).value();
            const TableResult result = moves.front().value.result;
            std::erase_if(moves, [&](const TableMove& each) {
                Line next = line;
                next.push(each.move);
                return each.value.result != result || next.occurrences() > 1;
            });
            line.push((result == TableResult::Win ? moves.back() : moves.front()).move);
        }
        return line;
    }

    static Review reviewOf(const Line& game, DrawRules rules = DrawRules::Standard) {
        Engine engine(reviewEngineOptions(test::builtTables()));
        return reviewGame(engine, game, {.moveTime = Milliseconds(5), .drawRules = rules});
    }

private slots:
    void aWinThatIsShuffledAwayIsBlamed() {
        const Line game = shuffled(29);
        QCOMPARE(arbitrate(game, DrawRules::Standard, nullptr).reason, EndReason::ThreeKings);
        const Review review = reviewOf(game);
        QVERIFY(review.count(Side::White, Judgement::Blunder) > 0);
        QCOMPARE(review.moves.back().score, Score::draw());
        QCOMPARE(reviewOf(game, DrawRules::RepetitionOnly).errors(Side::White), 0);
    }

    void aWinThatTheCountHasTakenCannotBeThrownAway() {
        Line game = shuffled(26);
        const std::vector<TableMove> moves = test::builtTables()->moves(game.position()).value();
        const auto draws = std::ranges::find(moves, TableResult::Draw,
                                             [](const TableMove& each) { return each.value.result; });
        QVERIFY(moves.front().value.result == TableResult::Win && draws != moves.end());
        game.push(draws->move);
        QVERIFY(!isBlamed(reviewOf(game).moves.back().judgement));
        QCOMPARE(reviewOf(game, DrawRules::RepetitionOnly).moves.back().judgement, Judgement::Blunder);
    }
};

SHASHKI_TEST(ReviewCountsTest);
#include "review_counts_test.moc"
