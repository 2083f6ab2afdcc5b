#include "coach/explanation.h"
#include "levels/computer_player.h"
#include "rules/move_generator.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

/// The review and the levels where having no move wins.
class GiveawayCoachTest : public QObject {
    Q_OBJECT

    Engine engine_{{.hashMegabytes = 1}};
    const ReviewOptions quickly_{.moveTime = Milliseconds(2)};

private slots:
    void readsTheBlowOffTheLine_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("the last men") << "W:Wd2,c3:Be5"
                                      << "cd4"
                                      << "White can win by giving away the last two men.";
        QTest::newRow("the last move") << "W:Wg1:Bg3,f4,b8"
                                       << "gh2 ba7"
                                       << "White can win by having no move, against the best defence.";
        QTest::newRow("stripping") << "W:Wa1,c1,e1,g1,a3:Bb4,d6,b8,h8"
                                   << "a3:e7"
                                   << "White can take two men and leave only 2 against 5.";
        QTest::newRow("to give is no gain") << "W:Wa1,g1,c3:Be5,b8,d8"
                                            << "cd4"
                                            << "";
    }

    void readsTheBlowOffTheLine() {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, sentence);
        const Line line = test::line(fen, moves, Variant::Giveaway);
        const std::optional<Tactic> tactic = tacticIn(line.start(), line.moves());
        QCOMPARE(tactic ? describeChance(*tactic) : QString(), sentence);
    }

    void blamesTheMoveThatLetsTheOtherSideGiveAll() {
        const Line before = test::line("W:Wd2,c3:Be5", {}, Variant::Giveaway);
        const ReviewedMove wrong =
            reviewMove(engine_, before, test::move(before.position(), "d2-e3"), quickly_).value();
        const ReviewedMove right =
            reviewMove(engine_, before, test::move(before.position(), "c3-d4"), quickly_).value();
        QCOMPARE(right.judgement, Judgement::Best);
        QVERIFY(right.score == Score::winIn(2));
        QCOMPARE(wrong.judgement, Judgement::Blunder);
        QCOMPARE(reasonKey(explain(before.position(), wrong)), "gives-all");
    }

    void aRefutationThatEndsAtAChoiceOfCapturesKeepsItsMove() {
        const Position before = test::position("W:Wc3,h2:Bc5,e5", Variant::Giveaway);
        const ReviewedMove reviewed{.mover = Side::White,
                                    .move = test::move(before, "cd4"),
                                    .best = {Score(90), {test::move(before, "hg3")}}};
        QCOMPARE(explain(before, reviewed).refutation.plies(), 1);
    }

    void aBeginnerGivesPiecesFarOftenerThanByChance() {
        Random random(1);
        int given = 0;
        double byChance = 0;
        for (int round = 0; round < 400; ++round) {
            const Line line = test::randomGame(random, 2, Variant::Giveaway);
            const auto gives = [&](Move move) { return mustCapture(line.position().after(move)); };
            const MoveList moves = legalMoves(line.position());
            if (mustCapture(line.position()))
                continue;
            byChance += static_cast<double>(std::ranges::count_if(moves, gives)) / moves.size();
            given +=
                int{gives(chooseMove(engine_, line, {.level = Level::Weakest}, {}, random).best().value())};
        }
        QVERIFY2(given > 1.5 * byChance, qPrintable(QString("%1 for %2").arg(given).arg(byChance)));
    }
};

SHASHKI_TEST(GiveawayCoachTest);
#include "giveaway_coach_test.moc"
