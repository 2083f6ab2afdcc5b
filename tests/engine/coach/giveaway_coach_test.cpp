#include "coach/explanation.h"
#include "coach/tactic.h"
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
        QTest::newRow("a win that rests on a free reply") << "W:Wg1:Bg3,f4,b8"
                                                          << "gh2 ba7"
                                                          << "";
        QTest::newRow("to give is no gain") << "W:Wa1,g1,c3:Be5,b8,d8"
                                            << "cd4"
                                            << "";
    }

    void readsTheBlowOffTheLine() {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, sentence);
        const Line line = test::line(fen, moves, Variant::Giveaway);
        const std::optional<Cause> tactic = tacticIn(line.start(), line.moves());
        QCOMPARE(tactic ? describeChance(*tactic, Notation::Full) : QString(), sentence);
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
        const Explanation why = explain(before.position(), wrong);
        QVERIFY(why.isForced() && !hasMove(why.refutation.position()));
        QCOMPARE(describeChange(why), "This turns a win into a loss.");
    }

    void aSmallLeadCountsForMoreThanInRussianDraughts() {
        const auto told = [](Variant variant) {
            const Line game = test::line({}, "c3-d4", variant);
            const ReviewedMove reviewed{.mover = Side::White,
                                        .move = game.moves().front(),
                                        .best = {Score(30), {test::move(game.start(), "a3-b4")}},
                                        .variant = variant};
            return QString::number(reviewed.lostChance(), 'f', 2) + ' ' +
                   describeChange(explain(game.start(), reviewed));
        };
        QCOMPARE(told(Variant::Russian), "0.16 A small inaccuracy.");
        QCOMPARE(told(Variant::Giveaway), "0.42 This throws away a big advantage.");
    }

    void namesItsOwnCauses_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("reason");
        QTest::newRow("no safe move") << "W:Wb4,d4:Bg3,c7"
                                      << "d4-e5"
                                      << "shot-threat";
        QTest::newRow("a king is fed") << "B:Wf2,h2,c3,e3,g3,a5,a7:Bh4,e5,g5,b8,d8"
                                       << "d8-e7"
                                       << "crowned";
        QTest::newRow("fewer men") << "B:Wa1,c1,e1,g1,b2,f2,h2,c3,e3,g3,b4,d4:Bb6,d6,h6,a7,c7,e7,g7,d8,f8,h8"
                                   << "e7-f6"
                                   << "fewer-men";
    }

    void namesItsOwnCauses() {
        QFETCH(QString, fen);
        QFETCH(QString, move);
        const Line line = test::line(fen, move, Variant::Giveaway);
        const Review review = reviewGame(engine_, line, {.moveTime = Milliseconds(20)});
        QTEST(reasonKey(explain(line.start(), review.moves.front())), "reason");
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
