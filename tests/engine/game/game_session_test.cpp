#include "game/game_session.h"
#include "rules/move_generator.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;
using namespace std::chrono_literals;

namespace {

/// Answers at once with the first legal move.
struct FirstMovePlayer : Player {
    bool isPerson() const override { return false; }
    void go(GameSession& session) override {
        deepest = std::max(deepest, ++depth);
        clock = session.limitsForTurn({}).clock;
        session.play(legalMoves(session.line().position()).front());
        --depth;
    }

    int depth = 0;
    int deepest = 0;
    std::optional<TimeBudget> clock;
};

struct CountingHost : GameSession::Host {
    bool holdsTheGame() const override { return holds; }
    void moved(Side /*mover*/) override { ++moves; }
    void settled(bool hasJustEnded) override { endings += hasJustEnded ? 1 : 0; }

    bool holds = false;
    int moves = 0;
    int endings = 0;
    GameState game;
    GameSession session{game, *this};
};

} // namespace

class GameSessionTest : public QObject {
    Q_OBJECT

private slots:
    void playersWhoAnswerAtOncePlayToTheEndWithoutRecursion() {
        CountingHost host;
        FirstMovePlayer engine;
        host.session.setTerms({.players = {{&engine, &engine}}, .drawRules = DrawRules::Counted});
        host.session.proceed();
        QVERIFY(host.game.ending && host.game.ending->cause == GameEnding::Cause::Rules);
        QCOMPARE(host.moves, host.game.line.plies());
        QCOMPARE(engine.deepest, 1);
        host.session.proceed();
        QCOMPARE(host.endings, 1);
    }

    void aHeldGameAsksNobodyAndRunsNoClock() {
        CountingHost host;
        FirstMovePlayer engine;
        Player person;
        host.session.setTerms({.players = {{&engine, &person}}, .clock = Clock({{{{60s, 1s}, {30s}}}}, 0ms)});
        host.holds = true;
        host.session.proceed();
        QVERIFY(host.moves == 0 && !host.session.clock().running());
        host.holds = false;
        host.session.proceed();
        QCOMPARE(engine.clock->remaining, 60'000ms);
        QCOMPARE(host.session.clock().running(), Side::Black);
    }

    void onlyTheSideWithAClockCanLoseOnTime() {
        CountingHost host;
        Player person;
        host.session.setTerms({.players = {{&person, &person}}, .clock = Clock({{{{}, {1ms}}}}, 0ms)});
        host.session.proceed();
        QTest::qSleep(3);
        host.session.play(test::move(host.game.line.position(), "c3-d4"));
        QTest::qSleep(3);
        host.session.play(test::move(host.game.line.position(), "b6-a5"));
        QCOMPARE(host.game.ending, (GameEnding{GameResult::WhiteWins, GameEnding::Cause::Time}));
        QCOMPARE(host.game.line.plies(), 1);
    }
};

SHASHKI_TEST(GameSessionTest);
#include "game_session_test.moc"
