#include "cli/commands.h"
#include "cli/engine_options.h"
#include "cli/input_files.h"
#include "cli/output_values.h"
#include "cli/rulings.h"
#include "cli/user_tables.h"
#include "learning/self_play_run.h"
#include "platform/interrupt.h"
#include "storage/user_folders.h"

namespace shashki {
namespace {

/// Self-play wanders all over the six-piece tables, and this holds them unpacked.
constexpr std::size_t tableCacheBytes = std::size_t{1} << 30;
/// Up to this depth, clearing a megabyte for each game costs more than it saves.
constexpr int deepestWithoutHash = 5;

class SelfPlayAction : public Action {
public:
    void declare(Options& options) override {
        options.text("--out", "FILE", file_, "Where the samples go").required = true;
        options.number("--samples", "N", run_.samples, {1, 100'000'000'000}, "How many the file should hold");
        options.number("--seed", "N", run_.seed, seedBounds, "Give each run its own");
        declareVariant(options, plan_.variant);
        options.number("--depth", "D", plan_.depth, {1, maxSearchDepth}, "The depth of each search");
        options.text("--openings", "FILE", openings_, "Start half of the games from these, one FEN a line");
        options.number("--slips", "CHANCE", plan_.slips, {0.0, 1.0},
                       "Of a random move on each ply while the game is level");
        options.number("--endings", "SHARE", plan_.endings, {0.0, 1.0},
                       "The share of games that are short endings drawn from the tables");
        options.texts("--avoid", "FILE", avoid_, "Record no position that these samples hold");
        evaluation_.declare(options);
        options.flag("--no-tables", noTables_, "Do without the endgame tables and their exact labels");
    }

    ExitStatus run(Console& console) override {
        EngineOptions engine = evaluation_.appliedTo({});
        refuseIf(noTables_ && plan_.endings > 0, "--endings needs the tables; leave out --no-tables.");
        if (openings_)
            plan_.openings = readOpenings(*openings_, plan_.variant);
        engine.hashMegabytes = plan_.depth <= deepestWithoutHash ? 0 : 1;
        engine.tables = noTables_ ? nullptr : userTables(console, plan_.variant, tableCacheBytes);
        run_.file = toPath(file_);
        std::ranges::transform(avoid_, std::back_inserter(run_.avoid), toPath);

        SelfPlay selfPlay(engine, plan_);
        const auto showProgress = [&](std::uint64_t samples) {
            console.progress(withCommas(samples) + " of " + withCommas(run_.samples) + " samples");
        };
        const std::uint64_t written = orFail(writeSelfPlay(selfPlay, run_, interruptToken(), showProgress));
        console.printJson({{"samples", static_cast<qint64>(written)}});
        console.print(file_ + " holds " + withCommas(written) + " samples.");
        return ExitStatus::Done;
    }

private:
    QString file_;
    SelfPlayRun run_{.samples = 1'000'000};
    SelfPlayPlan plan_;
    std::optional<QString> openings_;
    QStringList avoid_;
    EvaluationOptions evaluation_;
    bool noTables_ = false;
};

} // namespace

Command selfPlayCommand() {
    return {.name = "selfplay",
            .summary = "Play the engine against itself and write samples to train on",
            .example = "selfplay --out run1.samples --samples 5000000 --seed 1",
            .details =
                "A run uses one thread; start several with different seeds, and concatenate their files.\n"
                "A stopped run goes on where it was when the same command is given again.",
            .action = std::make_shared<SelfPlayAction>()};
}

} // namespace shashki
