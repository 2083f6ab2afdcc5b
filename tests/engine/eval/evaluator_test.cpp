#include "eval/evaluator.h"
#include "eval/outcome_shares.h"
#include "eval/win_chance.h"
#include "rules/move_generator.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

namespace shashki {
namespace {

Score scoreOf(Evaluator& evaluator, const Position& position) {
    return evaluator.evaluate(position, keyOf(position)).score();
}

} // namespace

class EvaluatorTest : public QObject {
    Q_OBJECT

private slots:
    void bothColoursAreJudgedAlike() {
        Random random(6);
        Evaluator evaluator(builtInNetwork());
        for (int trial = 0; trial < 500; ++trial) {
            const Position position = test::randomPosition(random);
            QCOMPARE(scoreOf(evaluator, position.mirrored()), scoreOf(evaluator, position));
            QCOMPARE(handEvaluation(position.mirrored()), handEvaluation(position));
        }
    }

    void aManIsAboutAHundred() {
        for (const auto& network : {builtInNetwork(), std::shared_ptr<const Network>()}) {
            Evaluator evaluator(network);
            int sum = 0;
            for (const Square square : Position::start().enemy())
                sum += scoreOf(evaluator, Position::start().with(square, std::nullopt)).value();
            QVERIFY2(sum / maxPiecesPerSide >= 75, qPrintable(QString::number(sum)));
            QVERIFY2(sum / maxPiecesPerSide <= 135, qPrintable(QString::number(sum)));
            QVERIFY(std::abs(scoreOf(evaluator, Position::start()).value()) < 15);
        }
    }

    void aShotInTheAirWidensTheSpread() {
        Evaluator evaluator(builtInNetwork());
        QVERIFY(evaluator.knowsSpreads() && !Evaluator(nullptr).knowsSpreads());
        const auto riseToAMan = [&](const Position& position) {
            const Estimate estimate = evaluator.evaluate(position, keyOf(position));
            return estimate.riseTo(estimate.score() + Score(100));
        };
        QVERIFY(riseToAMan(Position::start()) >
                3 * riseToAMan(test::position("W:Wc1,e1,d2,f2,e3,f4,h4:Bd4,c5,d6,f6,h6,e7,d8")));
    }

    void winChanceRisesFromLostToWon() {
        QCOMPARE(chanceAtScale(Score::draw()), 0.5);
        QCOMPARE(chanceAtScale(Score::winIn(9)), 1.0);
        QVERIFY(chanceAtScale(Score::lossIn(9)) < 1e-9);
        QVERIFY(chanceAtScale(Score(30)) < chanceAtScale(Score(31)));
        QCOMPARE(chanceAtScale(Score(80)) + chanceAtScale(Score(-80)), 1.0);
    }

    void sharesRiseWithTheScoreAndAddUp() {
        const OutcomeCurve curve = OutcomeCurve::fitted();
        for (int pieces = 2; pieces <= 2 * maxPiecesPerSide; ++pieces) {
            for (int points = -400; points < 400; points += 7) {
                const OutcomeShares shares = curve.sharesOf(Score(points), pieces);
                const OutcomeShares better = curve.sharesOf(Score(points + 7), pieces);
                // Far ahead, the share of wins is 1 to the last digit.
                QVERIFY(shares.win <= better.win && shares.loss >= better.loss);
                QVERIFY(shares.win < better.win || shares.loss > better.loss);
                QCOMPARE(shares.win + shares.draw + shares.loss, 1.0);
                QCOMPARE(shares.loss, curve.sharesOf(Score(-points), pieces).win);
            }
            // With all the men on the board, the fitted games won such a lead more often than not.
            QCOMPARE(curve.sharesOf(Score(40), pieces).draw > 0.5, pieces < 24);
        }
        QCOMPARE(curve.sharesOf(Score::tableWin(), 6).win, 1.0);
        QCOMPARE(curve.sharesOf(Score::lossIn(30), 20).loss, 1.0);
        QCOMPARE((OutcomeShares{0.875, 0, 0.125}.inPartsOf(100)), (std::array{88, 0, 12}));
    }
};

SHASHKI_TEST(EvaluatorTest);

} // namespace shashki

#include "evaluator_test.moc"
