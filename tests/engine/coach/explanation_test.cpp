#include "coach/explanation.h"
#include "coach/review_notes.h"
#include "coach/review_story.h"
#include "game/exchange.h"
#include "game/threats.h"
#include "levels/computer_player.h"
#include "rules/move_generator.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class ExplanationTest : public QObject {
    Q_OBJECT

    static ReviewOptions quickly() { return {.moveTime = Milliseconds(2)}; }

    /// Counts what `line` takes, move by move, and holds the tactic's claims against that.
    static void replay(const Tactic& tactic) {
        const Line& line = tactic.line;
        std::array<int, 2> taken{};
        for (int ply = 0; ply < line.plies(); ++ply) {
            QVERIFY(legalMoves(line.positionAt(ply)).contains(line.moves()[ply]));
            taken[ply % 2] += line.moves()[ply].captured().count();
            QVERIFY(tactic.kind != Tactic::Kind::Shot || ply % 2 == 0 || line.moves()[ply].isCapture());
        }
        QCOMPARE(tactic.taken, taken[0]);
        QCOMPARE(tactic.given, taken[1]);
        QVERIFY(!mustCapture(line.position()));
        QCOMPARE(tactic.crowns, line.position().kings(tactic.attacker()).count() >
                                    line.start().kings(tactic.attacker()).count());
        QVERIFY(gainAt(line, line.plies(), tactic.attacker()) > 0 || !hasMove(line.position()));
        if (tactic.kind == Tactic::Kind::Fork || tactic.kind == Tactic::Kind::Attack)
            QVERIFY(isThreatened(line.positionAt(1)) && everyMoveLoses(line.positionAt(1)));
        if (tactic.kind == Tactic::Kind::Loose)
            QVERIFY(tactic.given == 0 && tactic.targets == line.moves().front().captured());
    }

    Engine engine_{{.hashMegabytes = 1}};

private slots:
    void readsTheBlowOffTheLine_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char* name, const char* fen, const char* moves, const char* sentence) {
            QTest::newRow(name) << fen << moves << sentence;
        };
        row("a loose man", "W:Wc3,a1:Bd4,h8", "c3:e5", "White can take the man on d4 for nothing.");
        row("a shot", "W:Wf2,a3,e3,d4:Bb6,d6,g7,h8", "d4-c5 d6:b4 a3:c5:a7",
            "White can give one man and take two.");
        row("a shot that crowns", "W:Wg1,d2,c3,d4,h4,g5:Ba3,h6,d6,c7,e7,g7", "g5-f6 g7:e5 d4:f6:d8:b6",
            "White can give one man and take three, reaching the last row.");
        row("a fork", "W:We3,a1:Be5,g3,h8", "e3-f4 e5-d4 f4:h2",
            "White can step in between g3 and e5 and win one man.");
        row("a breakthrough", "B:Wg1,h2,a3,f6:Be3,b6,h6,h8", "h6-g5 f6:h4 e3-d2 a3-b4 d2-c1",
            "Black can give up one man and break through to a king.");
        row("a king is caught", "W:Wb2,h2,a3,Kf8:BKd2,a5,b8,h8", "b2-c3 d2:b4 a3:c5",
            "White can give one piece and catch the king.");
        row("no move is left", "W:Wa1,c1:Ba3", "a1-b2",
            "White can block every piece, so that no move is left.");
        row("an even exchange", "", "c3-d4 b6-a5 d4-c5 d6:b4 a3:c5", "");
    }

    void readsTheBlowOffTheLine() {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, sentence);
        const Line line = test::line(fen, moves);
        const std::optional<Tactic> tactic = tacticIn(line.start(), line.moves());
        QCOMPARE(tactic ? describeChance(*tactic) : QString(), sentence);
    }

    void aManThrownAwayInALostGameIsNoGoodMove() {
        const Line line = test::line("W:Wa1,c1,e1,c3,g1:Bc5,d6,b6,f6,h6,f8,h8,b8");
        const auto reviewed =
            reviewMove(engine_, line, test::move(line.position(), "c3-b4"), {.moveTime = Milliseconds(10)});
        QVERIFY(reviewed && reviewed->judgement == Judgement::Mistake && !reviewed->mattered());
    }

    void aTradeIsNotForNothing() {
        const Line line = test::line({}, "c3-d4 b6-a5 d4-c5 d6:b4");
        QVERIFY(!tacticAfter(line, std::array{test::move(line.position(), "a3:c5")}));
    }

    void aStoredReviewTellsTheSameStory() {
        const Line game = test::line({}, "c3-d4 d6-c5 e3-f4 c5:e3:g5");
        const Review review = reviewGame(engine_, game, quickly());
        GameTree tree(game);
        annotate(tree, review, Milliseconds(2));
        const QString story = storyOf(game, storedReview(tree), Notation::Full).replace(QChar::Nbsp, ' ');
        QCOMPARE(
            story,
            "The game turned at 2. e3-f4??, in a level position. This lets Black take two men for nothing. "
            "Errors in all: 1 by White and 0 by Black.");
    }

    void eachClaimAboutBeginnersGamesIsTrue() {
        Random random(17);
        QSet<QString> reasons;
        for (int count = 0; count < 12; ++count) {
            Line game;
            while (hasMove(game.position()) && game.plies() < 50)
                game.push(chooseMove(engine_, game, {levelFromNumber(1 + count % 3)}, {}, random)
                              .lines.front()
                              .moves.front());
            for (const ReviewedMove& move : reviewGame(engine_, game, quickly()).moves) {
                if (!isBlamed(move.judgement))
                    continue;
                const Explanation why = explain(game.positionAt(move.ply - 1), move);
                QVERIFY(why.refutation.moves().front() == move.move);
                if (why.tactic)
                    replay(*why.tactic);
                if (why.tactic && why.kind == Explanation::Kind::Allows)
                    QCOMPARE(why.pieces(),
                             move.move.captured().count() + why.tactic->given - why.tactic->taken);
                reasons << reasonKey(why);
            }
        }
        QVERIFY(reasons.contains({"left-to-be-taken", "shot", "missed-shot", "breakthrough", "material"}));
    }
};

SHASHKI_TEST(ExplanationTest);

#include "explanation_test.moc"
