#include "rules/move_generator.h"
#include "search/engine.h"
#include "support/positions.h"
#include "support/scarce_memory.h"
#include "support/test_registry.h"

#include <QTest>

#include <future>

namespace shashki {
namespace {

using namespace std::chrono_literals;

bool isLegal(Position position, const std::vector<Move>& moves) {
    for (const Move move : moves) {
        if (!legalMoves(position).contains(move))
            return false;
        position = position.after(move);
    }
    return !moves.empty();
}

} // namespace

/// Limits, stopping, pondering and threads.
class EngineTest : public QObject {
    Q_OBJECT

private slots:
#ifdef Q_OS_LINUX
    void takesTheLargestTableThatCanBeHad() {
        const test::ScarceMemory memory(1000);
        Engine engine({.hashMegabytes = 4096});
        QCOMPARE_GT(engine.options().hashMegabytes, 600);
        QCOMPARE_LT(engine.options().hashMegabytes, 1000);
        QCOMPARE(engine.search(Line(), {.depth = 2}).depth, 2);
    }
#endif

    void theSameOptionsAgainForgetNothing() {
        const auto secondSearch = [](bool configures) {
            Engine engine({.hashMegabytes = 1});
            engine.search(Line(), {.depth = 10});
            if (configures)
                engine.configure({.hashMegabytes = 1});
            return engine.search(Line(), {.depth = 14}).nodes;
        };
        QCOMPARE(secondSearch(true), secondSearch(false));
    }

    void oneThreadWithANodeLimitRepeatsItself() {
        Engine engine({.hashMegabytes = 1});
        const SearchInfo first = engine.search(Line(), {.nodes = 50'000});
        engine.newGame();
        const SearchInfo second = engine.search(Line(), {.nodes = 50'000});
        QCOMPARE(second.nodes, first.nodes);
        QCOMPARE(second.score(), first.score());
        QVERIFY(second.lines.front().moves == first.lines.front().moves);
        QVERIFY(first.nodes >= 50'000 && first.nodes < 50'200);
    }

    void endsAtItsDepth() {
        QCOMPARE(Engine({.hashMegabytes = 1}).search(Line(), {.depth = 7}).depth, 7);
    }

    void hasNoLineWithoutAMove() {
        const SearchInfo found = Engine({.hashMegabytes = 1}).search(test::line("W:Wh2:Bg3,f4"), {});
        QVERIFY(!found.best());
        QCOMPARE(found.score(), Score::lossIn(0));
    }

    void playsAnOnlyMoveWithoutThinking() {
        const Line line = test::line({}, "c3-d4 b6-c5");
        const SearchInfo found = Engine({.hashMegabytes = 1}).search(line, {.moveTime = 1h, .playing = true});
        QCOMPARE(test::text(line.position(), *found.best()), "d4:b6");
        QCOMPARE(found.depth, 1);
    }

    void keepsToTheMovesItIsGiven() {
        const Move edge = test::move(Position::start(), "g3-h4");
        const SearchInfo found =
            Engine({.hashMegabytes = 1}).search(Line(), {.depth = 5, .lines = 3, .onlyMoves = {edge}});
        QCOMPARE(found.lines.size(), 1U);
        QVERIFY(found.best() == edge);
    }

    void hasAMoveEvenIfStoppedBeforeItBegins() {
        const std::stop_source stop;
        stop.request_stop();
        const SearchInfo found = Engine({.hashMegabytes = 1}).search(Line(), {}, stop.get_token());
        QVERIFY(isLegal(Position::start(), found.lines.front().moves));
        QVERIFY(found.nodes < 1000);
    }

    void reportsProgressAtMostTenTimesASecondUntilStopped() {
        const std::stop_source stop;
        std::vector<Microseconds> times;
        Engine({.threads = 2, .hashMegabytes = 4})
            .search(Line(), {}, stop.get_token(), [&](const SearchInfo& info) {
                times.push_back(info.elapsed);
                if (times.size() == 3)
                    stop.request_stop();
            });
        QCOMPARE(times.size(), 3U);
        QVERIFY(times[1] - times[0] >= 100ms && times[2] - times[1] >= 100ms);
    }

    void pondersUntilTheHit() {
        Engine engine({.hashMegabytes = 1});
        auto thinking = std::async(std::launch::async,
                                   [&] { return engine.search(Line(), {.moveTime = 1ms, .ponder = true}); });
        QCOMPARE(thinking.wait_for(60ms), std::future_status::timeout);
        engine.ponderHit();
        QVERIFY(thinking.get().best());
    }

    void aFinishedPonderWaitsForTheStop() {
        Engine engine({.hashMegabytes = 1});
        const std::stop_source stop;
        auto thinking = std::async(std::launch::async, [&] {
            return engine.search(Line(), {.depth = 1, .ponder = true}, stop.get_token());
        });
        QCOMPARE(thinking.wait_for(30ms), std::future_status::timeout);
        stop.request_stop();
        QCOMPARE(thinking.get().depth, 1);
    }

    void aHitBeforeThePonderIsKept() {
        Engine engine({.hashMegabytes = 1});
        engine.ponderHit();
        QVERIFY(engine.search(Line(), {.moveTime = 1ms, .ponder = true}).best());
    }

    void linesAreLegalOnManyThreadsAndACrowdedTable() {
        Random random(3);
        Engine engine({.threads = 4, .hashMegabytes = 1});
        for (int trial = 0; trial < 40; ++trial) {
            const Position position = test::randomPosition(random);
            const SearchInfo found = engine.search(Line(position), {.nodes = 10'000, .lines = 1 + trial % 3});
            QCOMPARE(found.lines.empty(), !hasMove(position));
            for (const ScoredLine& line : found.lines)
                QVERIFY2(isLegal(position, line.moves), qPrintable(test::fen(position)));
        }
    }
};

SHASHKI_TEST(EngineTest);

} // namespace shashki

#include "engine_test.moc"
