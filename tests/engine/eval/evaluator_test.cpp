#include "eval/evaluator.h"
#include "eval/win_chance.h"
#include "rules/move_generator.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

namespace shashki {
namespace {

/// Weights all over the range that the trainer allows, so that every clip is reached.
std::shared_ptr<const Network> wildNetwork(NetworkShape shape, Random& random) {
    const auto fill = [&]<typename Integer>(Weights<Integer>& weights, int limit) {
        for (Integer& weight : weights)
            weight = static_cast<Integer>(random.below(2 * limit + 1) - limit);
    };
    auto network = std::make_shared<Network>(shape);
    fill(network->first, shape.width == 128 ? 1275 : 100);
    fill(network->firstBias, 255);
    for (Network::Head& head : network->heads) {
        fill(head.second, 127);
        fill(head.secondBias, 8000);
        fill(head.third, 1000);
        fill(head.thirdBias, 1'000'000);
        fill(head.output, 2000);
        fill(head.outputBias, 100'000);
    }
    return network;
}

Score scoreOf(Evaluator& evaluator, const Position& position) {
    return evaluator.evaluate(position, keyOf(position));
}

} // namespace

class EvaluatorTest : public QObject {
    Q_OBJECT

private slots:
    /// The portable kernel starts from the empty board each time, so this checks the updates too.
    void allKernelsGiveIdenticalScores() {
        Random random(5);
        const std::vector networks{builtInNetwork(), wildNetwork({128, 16}, random),
                                   wildNetwork({384, 32}, random)};
        const Kernel portable = availableKernels().front();
        QCOMPARE(portable.name, "portable");
        for (const auto& network : networks) {
            for (const Kernel& kernel : availableKernels()) {
                Evaluator evaluator(network, kernel);
                for (int trial = 0; trial < 1500; ++trial) {
                    const Position position = test::randomPosition(random);
                    Accumulator fresh(*network);
                    QCOMPARE(scoreOf(evaluator, position).value(),
                             portable.evaluate(*network, fresh, position).value());
                }
            }
        }
    }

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
            QVERIFY2(sum / maxPiecesPerSide >= 75 && sum / maxPiecesPerSide <= 135,
                     qPrintable(QString::number(sum)));
            QVERIFY(std::abs(scoreOf(evaluator, Position::start()).value()) < 15);
        }
    }

    void winChanceRisesFromLostToWon() {
        QCOMPARE(winChance(Score::draw()), 0.5);
        QCOMPARE(winChance(Score::winIn(9)), 1.0);
        QVERIFY(winChance(Score::lossIn(9)) < 1e-9);
        QVERIFY(winChance(Score(30)) < winChance(Score(31)));
        QCOMPARE(winChance(Score(80)) + winChance(Score(-80)), 1.0);
    }
};

SHASHKI_TEST(EvaluatorTest);

} // namespace shashki

#include "evaluator_test.moc"
