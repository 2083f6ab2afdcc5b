#include "eval/win_chance.h"
#include "learning/chance_fit.h"
#include "learning/model.h"
#include "learning/self_play.h"
#include "learning/trainer.h"
#include "support/test_registry.h"

#include <QTest>

#include <numeric>

namespace shashki {

class TrainerTest : public QObject {
    Q_OBJECT

    TrainingSet games_{0.5};

private slots:
    void initTestCase() {
        SelfPlay selfPlay({.hashMegabytes = 1, .handEvaluation = true}, 1);
        for (std::uint64_t seed = 0; seed < 400; ++seed)
            games_.addGame(selfPlay.playGame(seed));
    }

    void targetsLookAheadButNotPastASlip() {
        const Position white = Position::start();
        std::vector game{Sample::of(white, Score(0)), Sample::of(white.passed(), Score(-100)),
                         Sample::of(white, Score(-300))};
        game[1].flags |= Sample::EndsRun;
        TrainingSet set(0.5);
        set.addGame(game);
        QCOMPARE(set.training.size(), 3U);
        QCOMPARE(set.training[1].target, static_cast<float>(winChance(Score(-100))));
        QCOMPARE(set.training[2].target, static_cast<float>(0.25 + winChance(Score(100)) / 2));
    }

    void theFitFindsTheCurveThatMadeTheResults() {
        Random random(10);
        ChanceFit fit;
        for (int game = 0; game < 50'000; ++game) {
            Sample sample = Sample::of(Position::start(), Score(random.below(401) - 200));
            sample.flags |= random.chance(winChance(sample.score(), 70)) ? Sample::Won : Sample::Lost;
            fit.addGame({&sample, 1});
        }
        QVERIFY(std::abs(fit.bestScale() - 70) <= 2);
    }

    void theGradientIsTheSlopeOfTheError() {
        Random random(9);
        Model model({128, 16}, random);
        const auto batch = std::span(games_.training).first(200);
        Weights<float> gradient(model.weights().size());
        Weights<float> unused(gradient.size());
        model.addGradient(batch, gradient);

        // A small step along the gradient raises the error by the step times the gradient's square.
        constexpr float step = 1e-5F;
        const auto errorAfter = [&](float distance) {
            for (std::size_t i = 0; i < gradient.size(); ++i)
                model.weights()[i] += distance * gradient[i];
            return model.addGradient(batch, unused);
        };
        const double above = errorAfter(step);
        const double slope = (above - errorAfter(-2 * step)) / (2 * step);
        const double square = std::inner_product(gradient.begin(), gradient.end(), gradient.begin(), 0.0);
        QVERIFY2(std::abs(slope / square - 1) < 0.02, qPrintable(QString::number(slope / square)));
    }

    void quantisingLosesNothingOfANetworkAndLittleOfAModel() {
        const Model model(*builtInNetwork());
        QVERIFY(toBytes(model.quantised()) == toBytes(*builtInNetwork()));
        Weights<float> unused(Model(model).weights().size());
        const double inFloats =
            model.addGradient(games_.training, unused) / static_cast<double>(games_.training.size());
        QVERIFY(std::abs(lossOf(*builtInNetwork(), games_.training) / inFloats - 1) < 0.05);
    }

    void trainingLowersTheHeldOutLossAndRepeatsFromItsSeed() {
        const TrainingPlan plan{.shape = {128, 16}, .epochs = 3, .batchSize = 256};
        TrainingSet once = games_;
        TrainingSet again = games_;
        double reported = 0;
        const Network network =
            train(once, plan, {}, [&](const EpochReport& report) { reported = report.heldOutLoss; });
        QCOMPARE(reported, lossOf(network, games_.heldOut));
        QVERIFY(reported < 0.7 * lossOf(Network(plan.shape), games_.heldOut));
        QVERIFY(toBytes(train(again, plan, {}, {})) == toBytes(network));
    }
};

SHASHKI_TEST(TrainerTest);

} // namespace shashki

#include "trainer_test.moc"
