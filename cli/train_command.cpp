#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/input_files.h"
#include "cli/output_values.h"
#include "learning/chance_fit.h"
#include "learning/trainer.h"
#include "platform/interrupt.h"
#include "storage/whole_file.h"

namespace shashki {
namespace {

void showEpoch(Console& console, const EpochReport& report) {
    console.printJson(
        {{"epoch", report.epoch}, {"loss", report.trainingLoss}, {"held_out_loss", report.heldOutLoss}});
    console.print(QString("Epoch %1  loss %2  on held-out games %3")
                      .arg(report.epoch, 3)
                      .arg(report.trainingLoss, 0, 'f', 6)
                      .arg(report.heldOutLoss, 0, 'f', 6));
}

ExitStatus runTrain(CommandLine& options) {
    QStringList files;
    QString outPath;
    std::optional<QString> start;
    Variant variant = Variant::Russian;
    double hindsight = 0.7;
    TrainingPlan plan;
    options.texts("SAMPLES", {}, files, "Files written by selfplay").required = true;
    options.text("--out", "FILE", outPath, "Where the network goes").required = true;
    declareVariant(options, variant);
    options.number("--width", "N", plan.shape.width, {NetworkShape::widthStep, NetworkShape::maxWidth},
                   "Units of the first layer, a multiple of 128");
    options.choice("--hidden", plan.shape.hidden, {{"16", 16}, {"32", 32}}, "Units of the second layer");
    options.choice("--phases", plan.shape.phases, {{"4", 4}, {"8", 8}}, "Sets of the layers after the first");
    options.choice("--windows", plan.shape.windows,
                   {{"4x4", Windows::FourByFour}, {"4x3", Windows::FourByThree}, {"none", Windows::None}},
                   "The parts of the board whose formations are inputs");
    options.choice("--king-patterns", plan.shape.kingPatterns, {{"on", true}, {"off", false}},
                   "Each king with each other piece as an input");
    options.text("--start", "FILE", start, "Go on from this network, in its shape");
    options.number("--epochs", "N", plan.epochs, {1, 10'000}, "Passes over the samples");
    options.number("--rate", "R", plan.rate, {1e-6, 1.0}, "The learning rate at its peak");
    options.number("--hindsight", "H", hindsight, {0.0, 1.0},
                   "A target is the search's score at 0, the game's end at 1");
    declareSeed(options, plan.seed, "For the first weights and the shuffling");
    Console& console = options.read();

    refuseIf(!plan.shape.isValid(), "--width must be a multiple of 128.");
    plan.start = readNetwork(start);
    plan.shape.countsMaterial = !variantRules[variant].noMoveWins;
    console.makeWayFor(outPath);
    // Opened first, so that a bad path does not cost a whole run.
    WholeFileWriter out(outPath);
    orFail(out.status(), outPath);

    TrainingSet games(hindsight);
    ChanceFit curve;
    const auto addGame = [&](std::span<const Sample> game) {
        games.addGame(game);
        curve.addGame(game);
    };
    readSamples(files, variant, addGame);
    const Examples examples = std::move(games).distinct();
    if (examples.heldOut.empty())
        return console.fail("There are too few games to hold any out. Let selfplay run for longer.");
    console.print(withCommas(examples.training.size()) + " distinct positions to train on, " +
                  withCommas(examples.heldOut.size()) + " held out.");
    console.print(QString("Their results fit a win-chance scale of %1.").arg(curve.bestScale()));

    const std::string bytes = toBytes(train(examples, plan, interruptToken(),
                                            [&](const EpochReport& report) { showEpoch(console, report); }));
    out.write(bytes);
    orFail(out.commit(), outPath);
    console.print("Wrote " + outPath + ", " + withCommas(bytes.size()) + " bytes.");
    return ExitStatus::Done;
}

} // namespace

Command trainCommand() {
    return {
        .name = "train",
        .summary = "Fit a network to self-play samples",
        .example = "train run1.samples run2.samples --out new.net --epochs 20",
        .details =
            "Of a position that stands twice, the later file's label is used. Every fiftieth game is held\n"
            "out, less the positions that are trained on, and the quantised network's loss on those is\n"
            "reported after each epoch. Ctrl+C writes the network as it stands.",
        .run = runTrain};
}

} // namespace shashki
