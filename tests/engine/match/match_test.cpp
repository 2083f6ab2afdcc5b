#include "match/match.h"
#include "match/match_pdn.h"
#include "pdn/pdn_writer.h"
#include "pdn/strict_reader.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "tables/table_builder.h"

#include <QStandardPaths>
#include <QTest>

using namespace shashki;
using namespace std::chrono_literals;

class MatchTest : public QObject {
    Q_OBJECT

    static Entrant searcher(int depth) {
        return {"Searcher", [] { return ownPlayer({.hashMegabytes = 1}, {}); }, {.depth = depth}};
    }

    static Entrant randomMover() { return {"Random", randomPlayer}; }

    /// A Hub engine that runs the shell commands `onGo` in place of a search.
    static Entrant scripted(const QString& onGo, const QString& onHub = ":") {
        const QString script = "while read -r word rest; do case $word in hub) " + onHub +
                               "; echo wait;; init) echo ready;; "
                               "ping) echo pong;; quit) exit;; go) " +
                               onGo + ";; esac; done";
        return {"Script", [script] { return hubPlayer({"sh", "-c", script}, {}); }, {.moveTime = 1ms}};
    }

    static MatchPlan planFor(const Entrant& first, const Entrant& second, int pairs,
                             const QString& fen = {}) {
        return {.entrants = {first, second},
                .nextBallot = [fen] { return test::line(fen).start(); },
                .pairs = pairs};
    }

    static std::vector<MatchGame> gamesOf(const MatchPlan& plan) {
        std::vector<MatchGame> games;
        playMatch(plan, {}, [&](const GamePair& pair, const MatchTally& /*tally*/) {
            games.insert(games.end(), pair.begin(), pair.end());
            return true;
        });
        return games;
    }

private slots:
    void swapsColoursWithinAPair() {
        const MatchTally tally = playMatch(planFor(searcher(2), searcher(2), 3, "W:WKe3:Bh2"));
        QCOMPARE(tally.wins, 3);
        QCOMPARE(tally.losses, 3);
        QCOMPARE(tally.pairs.byHalfPoints[2], 3);
        QCOMPARE(tally.efforts[0].moves, 3);
    }

    void givesEachSideItsOwnLimits() {
        const MatchTally tally = playMatch(planFor(searcher(1), searcher(7), 2));
        QVERIFY(tally.efforts[0].meanDepth() <= 1 && tally.efforts[1].meanDepth() > 4);
        QVERIFY(tally.losses > tally.wins);
    }

    void playsTheSameGamesOnAnyNumberOfBoards() {
        MatchPlan plan = planFor(searcher(1), randomMover(), 8);
        const std::vector<MatchGame> alone = gamesOf(plan);
        plan.concurrency = 3;
        QCOMPARE(alone.size(), 16U);
        QVERIFY(std::ranges::equal(alone, gamesOf(plan), {}, &MatchGame::line, &MatchGame::line));
        QVERIFY(alone[0].line != alone[2].line);
    }

    void endsWhenTheTestDecides() {
        MatchPlan plan = planFor(searcher(3), randomMover(), 1000);
        plan.sprt = Sprt{0, 50};
        const MatchTally tally = playMatch(plan);
        QCOMPARE(plan.sprt->verdict(tally.pairs), Sprt::Verdict::Passed);
        QVERIFY(tally.games() < 50);
    }

    void keepsWholePairsWhenStopped() {
        std::stop_source source;
        MatchPlan plan = planFor(searcher(2), randomMover(), 1000);
        plan.concurrency = 2;
        const MatchTally tally =
            playMatch(plan, source.get_token(), [&](const GamePair& /*pair*/, const MatchTally& sofar) {
                return sofar.games() < 4 || source.request_stop();
            });
        QCOMPARE(tally.games(), 4);
    }

    void forfeitsAndGoesOn_data() {
        using enum EngineFault::Kind;
        QTest::addColumn<QString>("onGo");
        QTest::addColumn<EngineFault::Kind>("kind");
        QTest::newRow("a crash") << "exit 3" << Crash;
        QTest::newRow("silence") << ":" << Hang;
        QTest::newRow("endless talk") << "while echo info depth=1; do :; done" << Hang;
        QTest::newRow("an endless line") << "while printf %4000s x; do :; done" << Hang;
        QTest::newRow("an illegal move") << "echo done move=1-32" << IllegalMove;
        QTest::newRow("no move") << "echo done" << IllegalMove;
    }

    void forfeitsAndGoesOn() {
        if (QStandardPaths::findExecutable("sh").isEmpty())
            QSKIP("The misbehaving engines are shell scripts.");
        QFETCH(QString, onGo);
        QFETCH(EngineFault::Kind, kind);
        MatchPlan plan = planFor(scripted(onGo), randomMover(), 1);
        plan.rules.patience = kind == EngineFault::Kind::Hang ? 100ms : 60s;
        const std::vector<MatchGame> games = gamesOf(plan);
        QCOMPARE(games.size(), 2U);
        QCOMPARE(games[0].result(), GameResult::BlackWins);
        QCOMPARE(games[1].result(), GameResult::WhiteWins);
        QVERIFY(games[1].fault && games[1].fault->kind == kind);
        QVERIFY(describeEnding(games[1]).startsWith("Black forfeits"));
    }

    void stopsForAnEngineThatWillNotPlay_data() {
        QTest::addColumn<QString>("onHub");
        QTest::addColumn<QString>("onGo");
        QTest::addColumn<QString>("words");
        QTest::newRow("other variants") << "echo 'param name=variant values=\"normal frisian\"'"
                                        << "exit"
                                        << "normal frisian";
        QTest::newRow("an error") << ":"
                                  << "echo 'error message=\"bad position\"'"
                                  << "bad position";
        QTest::newRow("an error in other words") << "echo error no licence"
                                                 << "exit"
                                                 << "no licence";
        QTest::newRow("a larger board") << ":"
                                        << "echo done move=33-28"
                                        << "33-28";
    }

    void stopsForAnEngineThatWillNotPlay() {
        if (QStandardPaths::findExecutable("sh").isEmpty())
            QSKIP("The engines are shell scripts.");
        QFETCH(QString, onHub);
        QFETCH(QString, onGo);
        QFETCH(QString, words);
        const MatchTally tally = playMatch(planFor(randomMover(), scripted(onGo, onHub), 5));
        QCOMPARE(tally.games(), 0);
        QVERIFY2(tally.refusal.startsWith("Script"), qPrintable(tally.refusal));
        QVERIFY2(tally.refusal.endsWith(words), qPrintable(tally.refusal));
    }

    void doesNotObeyThePiecesOfALineOverTheLimit() {
        if (QStandardPaths::findExecutable("sh").isEmpty())
            QSKIP("The engine is a shell script.");
        const MatchGame game =
            gamesOf(planFor(scripted("printf '%70000s' ''; echo done move=22-18"), randomMover(), 1)).front();
        QCOMPARE(game.line.plies(), 0);
        QVERIFY(describeEnding(game).contains("limit of 64 KiB"));
    }

    void forfeitsOnTheClock() {
        if (QStandardPaths::findExecutable("sh").isEmpty())
            QSKIP("The slow engine is a shell script.");
        Entrant slow = scripted("sleep 0.2; echo done move=22-18");
        slow.clock = Clock::Setting{10ms, 10ms};
        const MatchGame game = gamesOf(planFor(slow, randomMover(), 1)).front();
        QVERIFY(game.fault && game.fault->kind == EngineFault::Kind::OutOfTime);
    }

    void forfeitsAnEngineThatCannotStart() {
        const Entrant absent{"Absent", [] { return hubPlayer({"./no such engine"}, {}); }};
        QCOMPARE(playMatch(planFor(randomMover(), absent, 2)).efforts[1].forfeits, 4);
    }

    void adjudicatesByScores() {
        MatchPlan plan = planFor(searcher(4), searcher(4), 1, "W:W21-32:B1-6");
        plan.rules.winScore = Score(200);
        const MatchGame won = gamesOf(plan).front();
        QCOMPARE(won.ending->cause, GameEnding::Cause::Scores);
        QCOMPARE(won.result(), GameResult::WhiteWins);
    }

    void adjudicatesByTables() {
        const QTemporaryDir folder;
        MatchPlan plan = planFor(randomMover(), randomMover(), 1, "B:WKa1:Bh6");
        plan.rules = {.tables = std::make_shared<Tables>(folder.path().toStdU16String()), .byTables = true};
        QVERIFY(buildTables(*plan.rules.tables, {2}, {}));
        const MatchGame game = gamesOf(plan).front();
        QCOMPARE(game.ending->cause, GameEnding::Cause::Tables);
        QCOMPARE(game.line.plies(), 0);
    }

    void writesGamesThatReadBack() {
        MatchPlan plan = planFor(searcher(2), randomMover(), 1, "B:W21-32:B1-11,16");
        plan.entrants[0].name = "A \"quoted\" имя";
        const MatchGame game = gamesOf(plan).back();
        const auto record = readPdn(writePdn(matchGameRecord(plan, game, 1, 2)));
        QVERIFY(record->tree.mainLine() == game.line);
        QCOMPARE(record->result, game.result());
        QCOMPARE(record->tags.value("Termination"), "normal");
        QVERIFY(record->tags.value("Black") == plan.entrants[0].name.toStdString());
    }
};

SHASHKI_TEST(MatchTest);

#include "match_test.moc"
