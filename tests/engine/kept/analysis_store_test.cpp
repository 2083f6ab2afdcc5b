#include "kept/kept_search.h"
#include "rules/move_generator.h"
#include "storage/database.h"
#include "storage/restore.h"
#include "storage/user_folders.h"
#include "support/full_disk.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QTest>

using namespace shashki;

class AnalysisStoreTest : public QObject {
    Q_OBJECT

    using Scores = std::vector<std::pair<QString, int>>;

    std::vector<StateProblem> problems_;
    std::shared_ptr<AnalysisStore> store_;

    std::shared_ptr<AnalysisStore> opened(AnalysisStore::NetworkChecksum network = nullptr) {
        return std::make_shared<AnalysisStore>(
            nullptr, [this](const StateProblem& problem) { problems_.push_back(problem); }, network);
    }

    /// As if a search of the end of `line` had given these lines and scores.
    void keep(const Line& line, int depth, const Scores& scores, const SearchLimits& limits = {}) {
        SearchInfo found{.depth = depth};
        for (const auto& [text, score] : scores) {
            const Line moves = test::line(test::fen(line.position()), text, line.variant());
            found.lines.push_back({Score(score), {moves.moves().begin(), moves.moves().end()}});
        }
        store_->keep(line, limits, found);
    }

    /// "c3-d4 12 at 20", or nothing.
    QString shown(const Line& line, DrawRules rules = DrawRules::Standard) {
        const std::optional<SearchInfo> kept = store_->recall(line, rules, 1);
        return !kept ? QString()
                     : QString("%1 %2 at %3")
                           .arg(test::text(line.position(), kept->lines[0].moves[0]))
                           .arg(kept->score().value())
                           .arg(kept->depth);
    }

    static Line opening(const QString& moves = {}) { return test::line({}, moves); }

    static Score leafScore(const Position& position) {
        return Score(static_cast<int>(static_cast<std::uint64_t>(keyOf(position)) % 201) - 100);
    }

    /// Keeps every move of each position within `plies` as level, and gives the value by leafScore().
    Score keepTree(Line& line, int plies, std::vector<Line>& leaves) {
        if (plies == 0) {
            leaves.push_back(line);
            return leafScore(line.position());
        }
        SearchInfo level{.depth = 8};
        Score best = -Score::infinity();
        for (const Move move : legalMoves(line.position())) {
            level.lines.push_back({Score(), {move}});
            line.push(move);
            best = std::max(best, -keepTree(line, plies - 1, leaves));
            line.pop();
        }
        store_->keep(Line(line.position()), {}, level);
        return best;
    }

private slots:
    void init() {
        for (const QString& name : QDir(dataFolder()).entryList(QDir::Files))
            QFile::remove(dataFolder() + '/' + name);
        problems_.clear();
        store_ = opened();
    }

    void aPositionComesBackByAnyRouteInItsOwnVariant() {
        keep(opening("ab4 ba5 gh4 hg5"), 20, {{"b4-c5", 12}});
        store_ = opened();
        QCOMPARE(shown(opening("gh4 hg5 ab4 ba5")), "b4-c5 12 at 20");
        QCOMPARE(shown(Line(opening("gh4 hg5 ab4 ba5").position())), "b4-c5 12 at 20");
        QCOMPARE(shown(test::line({}, "ab4 ba5 gh4 hg5", Variant::Brazilian)), "");
        QCOMPARE(shown(opening("ab4 ba5 gh4 hg5"), DrawRules::RepetitionOnly), "");
        QCOMPARE(shown(opening("ab4 ba5")), "");
        QCOMPARE(store_->size().positions, 1);
    }

    void onlyADeeperSearchReplacesAVerdict() {
        keep(opening(), 20, {{"cd4 ba5 dc5", 12}});
        keep(opening(), 15, {{"gh4", 60}});
        QCOMPARE(shown(opening()), "c3-d4 12 at 20");
        QCOMPARE(shown(opening("cd4 ba5")), "d4-c5 12 at 18");
        keep(opening(), 21, {{"cb4", 7}});
        QCOMPARE(shown(opening()), "c3-b4 7 at 21");
        keep(opening(), 12, {{"ab4", Score::winIn(9).value()}});
        keep(opening(), 30, {{"cb4", 7}});
        QCOMPARE(store_->recall(opening(), DrawRules::Standard, 1)->score(), Score::winIn(9));
    }

    void aShallowLookAtAReplyLeavesTheDeepScore() {
        keep(opening(), 30, {{"cd4", 12}, {"cb4", 8}});
        keep(opening("cd4"), 15, {{"ba5", 40}});
        keep(opening("gh4"), 15, {{"ba5", -40}});
        QCOMPARE(shown(opening()), "c3-d4 12 at 30");
        keep(opening("cd4"), 29, {{"ba5", 40}});
        QCOMPARE(shown(opening()), "c3-b4 8 at 30");
    }

    void scoresAreBackedUpAsMinimax_data() {
        QTest::addColumn<QString>("fen");
        QTest::newRow("captures") << "W:Wa3,c3,e3:Bb6,d6,e5";
        QTest::newRow("crowning") << "W:Wc7,a3,h2:Bf2,h6,h8";
    }

    void scoresAreBackedUpAsMinimax() {
        QFETCH(QString, fen);
        Line root = test::line(fen);
        std::vector<Line> leaves;
        const Score value = keepTree(root, 2, leaves);
        for (const Line& leaf : leaves)
            store_->keep(
                Line(leaf.position()), {},
                {.depth = 9, .lines = {{leafScore(leaf.position()), {legalMoves(leaf.position())[0]}}}});
        QVERIFY(value != Score());
        QCOMPARE(store_->recall(root, DrawRules::Standard, 1)->score(), value);
    }

    void aWinIsBackedUpThroughCapturesWithItsLength() {
        keep(opening("cd4"), 30, {{"ba5", 0}});
        keep(opening("cd4 fe5 d:f6 g:e5"), 12, {{"ab4", Score::lossIn(10).value()}});
        QCOMPARE(shown(opening("cd4")), QString("f6-e5 %1 at 30").arg(Score::winIn(13).value()));
    }

    void aRefutedMoveIsNotTheLossOfItsPosition() {
        keep(opening(), 20, {{"cd4 ba5 dc5", 30}});
        keep(opening("cd4"), 25, {{"fg5", Score::winIn(7).value()}});
        QCOMPARE(shown(opening()), "");
        keep(opening(), 12, {{"cb4", 5}});
        QCOMPARE(shown(opening()), "c3-b4 5 at 12");
    }

    void aRefutationDeepInALineUnsettlesItsRootUntilThatIsSearched() {
        const CountedPosition root(Position::start());
        keep(opening(), 20, {{"cd4 ba5 bc3 fg5 gh4", 10}, {"cb4", 5}});
        keep(opening("cd4 ba5 bc3 fg5"), 25, {{"cb4", 300}});
        QVERIFY(!store_->find(root)->isSettled());
        keep(opening("cd4 ba5 bc3"), 12, {{"hg5", -8}});
        QVERIFY(store_->find(root)->isSettled());
        QCOMPARE(shown(opening()), "c3-d4 8 at 20");
    }

    void theSearchFindsWhatIsKeptBehindPositionsThatAreNot() {
        keep(opening(), 10, {{"cd4", 10}});
        Line line = opening("ab4");
        for (const Move reply : legalMoves(line.position())) {
            line.push(reply);
            store_->keep(line, {}, {.depth = 30, .lines = {{Score(400), {legalMoves(line.position())[0]}}}});
            line.pop();
        }
        Engine engine({.hashMegabytes = 1});
        QVERIFY(engine.search(opening(), {.depth = 11}).score() < Score(50));
        QCOMPARE(KeptSearch(store_).search(engine, opening(), {.depth = 12}).info.score(), Score(400));
        QCOMPARE(shown(opening()), "a3-b4 400 at 12");
    }

    void whatIsKeptIsReportedFirstAndStandsUntilTheSearchIsAsDeep() {
        keep(opening(), 40, {{"gh4", 33}});
        Engine engine({.hashMegabytes = 1});
        std::vector<KeptSearch::Result> reports;
        reports.push_back(KeptSearch(store_).search(engine, opening(), {.depth = 6, .lines = 3}, {},
                                                    [&](const auto& report) { reports.push_back(report); }));
        QVERIFY(reports.front().depthReached == 0 && reports.back().depthReached == 6);
        QCOMPARE(reports.back().info.lines.size(), 3U);
        QVERIFY(reports.back().lineDepths[0] == 40 && reports.back().lineDepths[1] == 6);
        for (const KeptSearch::Result& report : reports)
            QVERIFY(report.info.depth == 40 && report.info.score() == Score(33));
    }

    void aSearchOfSomeMovesIsNotThePositionsScore() {
        const Move candidate = test::move(Position::start(), "gh4");
        keep(opening(), 20, {{"gh4 ba5", -30}}, {.onlyMoves = {candidate}});
        QCOMPARE(shown(opening()), "");
        QCOMPARE(shown(opening("gh4")), "b6-a5 30 at 19");
    }

    void aScoreThatDependsOnTheWayIsNotThePositions() {
        const QString fen = "W:WKa1,Kc1,a3,h2:BKb8,Kd8,a7,h6";
        const Line repeated = test::line(fen, "a1-b2 d8-e7 b2-a1 e7-d8");
        keep(repeated, 20, {{"a1-c3", 0}});
        QVERIFY(shown(repeated).isEmpty() && shown(test::line(fen)).isEmpty());

        const Line late = test::line(fen, "a1-b2 d8-e7 b2-c3 e7-f8 c1-d2 f8-e7 d2-e1 e7-d8");
        keep(late, 20, {{"c3-a1", 3}});
        QCOMPARE(shown(late), "c3-a1 3 at 20");
        QCOMPARE(shown(Line(late.position())), "");

        const Line early = late.truncated(2);
        keep(early, 20, {{"b2-a1", 50}});
        QCOMPARE(shown(Line(early.position())), "b2-a1 50 at 20");
        keep(early, 22, {{"b2-a1", Score::winIn(25).value()}});
        QCOMPARE(shown(Line(early.position())), "");
    }

    void theDrawsOfALateCountDoNotReachThePositionThroughTheHash() {
        Line late = test::line("W:WKa1,Kc1,Ke1:BKb8");
        Random random(5);
        while (late.plies() < 27) {
            const MoveList moves = legalMoves(late.position());
            Line next = late;
            next.push(moves[random.below(moves.size())]);
            if (next.counters().sinceCaptureOrManMove == next.plies() && next.occurrences() == 1 &&
                !mustCapture(next.position()))
                late = next;
        }
        const Line bare(late.position());
        Engine engine({.hashMegabytes = 1});
        const Score alone = engine.search(bare, {.depth = 6}).score();
        engine.newGame();
        KeptSearch search(store_);
        QCOMPARE(search.search(engine, late, {.depth = 9}).info.score(), Score::draw());
        QCOMPARE(search.search(engine, bare, {.depth = 6}).info.score(), alone);
        QVERIFY(alone != Score::draw());
    }

    void aNewerNetworkReplacesEstimatesButNotWins() {
        keep(opening(), 30, {{"cd4", 12}});
        keep(opening("gh4 ba5"), 30, {{"cd4", Score::winIn(9).value()}});
        store_ = opened([](Variant /*variant*/) -> std::uint64_t { return 7; });
        QCOMPARE(shown(opening()), "c3-d4 12 at 30");
        QCOMPARE(store_->scoresAfter(CountedPosition(opening("gh4").position())).size(), 1U);
        keep(opening(), 10, {{"cb4", 4}});
        keep(opening("gh4 ba5"), 10, {{"cb4", 4}});
        QCOMPARE(shown(opening()), "c3-b4 4 at 10");
        QVERIFY(store_->recall(opening("gh4 ba5"), DrawRules::Standard, 1)->score().isWin());
    }

    void proofsAreNarrowedBackedUpAndUsed() {
        using enum TableResult;
        const Line root = test::line("W:Wa1,c1,e1,g1,b2:Bb8,d8,h8");
        const Move move = test::move(root.position(), "b2-a3");
        const Position next = root.position().after(move);
        const Move holding = test::move(next, "b8-a7");
        keep(root, 20, {{"b2-a3", 150}, {"b2-c3", 140}});
        store_->keepProof(next, {.atMost = Draw});
        QVERIFY(store_->proofOf(root.position()) == (ResultBounds{Draw, Win, move}));
        store_->keepProof(next, {.atLeast = Draw, .move = holding});
        QVERIFY(opened()->proofOf(next) == (ResultBounds{Draw, Draw, holding}));
        QCOMPARE(shown(root), "b2-c3 140 at 20");

        Engine engine({.hashMegabytes = 1});
        const SearchInfo found =
            KeptSearch(store_).search(engine, root, {.depth = 8, .onlyMoves = {move}}).info;
        QVERIFY(found.score() == Score::draw() && found.lines[0].moves == (std::vector{move, holding}));
    }

    void aFileThatCannotBeUsedIsSetAside_data() {
        QTest::addColumn<QByteArray>("sql");
        QTest::addColumn<QString>("keptAs");
        QTest::newRow("junk") << QByteArray() << "analysis.damaged-1.sqlite";
        QTest::newRow("table") << QByteArray("DROP TABLE proofs") << "analysis.damaged-1.sqlite";
        QTest::newRow("newer") << QByteArray("PRAGMA user_version = 2") << "analysis.newer-1.sqlite";
    }

    void aFileThatCannotBeUsedIsSetAside() {
        QFETCH(QByteArray, sql);
        QFETCH(QString, keptAs);
        keep(opening(), 20, {{"cd4", 12}});
        if (sql.isEmpty())
            test::writeFile(analysisPath(),
                            test::bytesOf(analysisPath()).first(4096) + QByteArray(12288, 'x'));
        else if (auto database = Database::open(analysisPath()))
            QVERIFY(database->write([&] { database->runScript(sql.constData()); }));
        const QByteArray before = test::bytesOf(analysisPath());
        QCOMPARE(shown(opening()), "");
        QCOMPARE(problems_.size(), 1U);
        QCOMPARE(test::bytesOf(dataFolder() + '/' + keptAs), before);
        keep(opening(), 10, {{"cb4", 4}});
        QCOMPARE(shown(opening()), "c3-b4 4 at 10");
    }

    void aRowThatMakesNoSenseIsSearchedAgain() {
        keep(opening(), 20, {{"cd4", 12}});
        auto database = Database::open(analysisPath());
        QVERIFY(
            database->write([&] { database->run("UPDATE positions SET lines = x'000100010001000901FF'"); }));
        QCOMPARE(shown(opening()), "");
        keep(opening(), 10, {{"cb4", 4}});
        QCOMPARE(shown(opening()), "c3-b4 4 at 10");
    }

#ifdef Q_OS_UNIX
    void aFullDiskIsToldOnceAndLosesNothing() {
        keep(opening(), 20, {{"cd4", 12}});
        {
            const test::FullDisk disk(1'000);
            keep(opening(), 21, {{"cb4", 4}});
            keep(opening(), 22, {{"cb4", 4}});
        }
        QVERIFY(problems_.size() == 1 && problems_[0].kind == StateProblem::Kind::CannotWrite);
        QCOMPARE(shown(opening()), "c3-d4 12 at 20");
    }
#endif

    void itIsClearedAndComesBackFromABackup() {
        keep(opening(), 20, {{"cd4 ba5", 12}});
        store_->keepProof(opening("gh4").position(), {.atMost = TableResult::Draw});
        const QTemporaryDir folder;
        const auto omissions = writeBackup(folder.filePath("all"));
        QVERIFY(omissions && omissions->empty());
        QVERIFY(store_->size().positions == 2 && store_->size().proofs == 2);
        QVERIFY(store_->clear() && store_->size().positions == 0 && store_->size().proofs == 0);
        QCOMPARE(shown(opening()), "");
        QVERIFY(restoreBackup(*readBackup(folder.filePath("all"))));
        QCOMPARE(shown(opening()), "c3-d4 12 at 20");
    }
};

SHASHKI_TEST(AnalysisStoreTest);
#include "analysis_store_test.moc"
