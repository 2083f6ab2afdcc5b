#include "cli/commands.h"
#include "cli/input_files.h"
#include "cli/output_values.h"
#include "cli/pdn_input.h"
#include "cli/text_table.h"
#include "cli/user_tables.h"
#include "exercises/exercise_pdn.h"
#include "exercises/solution_check.h"
#include "platform/interrupt.h"
#include "puzzles/puzzle_file.h"
#include "puzzles/puzzle_miner.h"
#include "storage/whole_file.h"

#include <QFile>

namespace shashki {
namespace {

class PuzzlesListAction : public Action {
public:
    void declare(Options& options) override {
        options.number("--level", "N", level_, {easiestPuzzleLevel, hardestPuzzleLevel}, "Only this level");
        options.text("--theme", "T", theme_, "Only this theme, such as fork");
        options.text("--file", "FILE", path_, "A file of puzzles instead of the built-in ones");
    }

    ExitStatus run(Console& console) override {
        const std::vector<Puzzle> puzzles = path_ ? orFail(readPuzzles(*path_), *path_) : shippedPuzzles();
        const std::optional<PuzzleTheme> theme = themeFromWord(theme_.value_or(QString()));
        if (theme_ && !theme) {
            QStringList words;
            for (const PuzzleTheme each : allPuzzleThemes())
                words << themeWord(each);
            return console.fail("There is no theme \"" + *theme_ + "\". The themes are " + words.join(", ") +
                                '.');
        }
        TextTable table({{"Id"}, {"Level", TextTable::Align::Right}, {"Themes"}, {"Position"}, {"Solution"}});
        for (const Puzzle& puzzle : puzzles) {
            if (puzzle.level != level_.value_or(puzzle.level) || (theme && !puzzle.has(*theme)))
                continue;
            const QJsonObject json = toJson(puzzle);
            const Line& line = puzzle.solution;
            console.printJson(json);
            table.addRow({puzzle.id, QString::number(puzzle.level),
                          json[u"themes"].toVariant().toStringList().join(", "), fenString(line.start()),
                          plainMoves(line.start(), line.moves())});
        }
        console.print(table.text());
        return ExitStatus::Done;
    }

private:
    std::optional<int> level_;
    std::optional<QString> theme_;
    std::optional<QString> path_;
};

class PuzzlesCheckAction : public Action {
public:
    void declare(Options& options) override { input_.declare(options, "FILE"); }

    ExitStatus run(Console& console) override {
        Engine engine(reviewEngineOptions(userTables(console, Variant::Russian)));
        bool isEachSolved = true;
        const ExitStatus status = input_.read(console, [&](const PdnEntry& entry) {
            if (!entry.game) {
                console.printJson(errorJson(entry.game.error()));
            } else if (const Exercise exercise = composedExercise(*entry.game); exercise.isPlayable()) {
                extendTables(console, *engine.options().tables, exercise.solution.variant());
                report(console, entry.number, exercise.solution, checkSolution(engine, exercise));
            } else {
                const QString why = QString("Game %1 has no solution to check.").arg(entry.number);
                console.fail(why);
                console.printJson({{"game", entry.number}, {"error", why}, {"line", entry.line}});
                isEachSolved = false;
            }
            return true;
        });
        return isEachSolved ? status : ExitStatus::BadInput;
    }

private:
    static void report(Console& console, int number, const Line& solution, const SolutionCheck& check) {
        QJsonArray duals;
        for (const auto& [ply, move] : check.duals)
            duals << QJsonObject{{"ply", ply + 1}, {"move", moveToJson(solution.positionAt(ply), move)}};
        console.printJson({{"game", number},
                           {"goal", check.goal == Goal::Win ? "win" : "draw"},
                           {"sound", check.isSound},
                           {"refutation", movesToJson(check.refutation.start(), check.refutation.moves())},
                           {"duals", duals},
                           {"proven", check.isProven}});
        console.print(QString("Game %1. ").arg(number) +
                      describe(check, solution, Notation::Full).join(' ').replace(QChar::Nbsp, ' '));
    }

    PdnInput input_;
};

class PuzzlesMineAction : public Action {
public:
    void declare(Options& options) override {
        options.text("--out", "FILE", path_, "Where the puzzles go").required = true;
        options.number("--per-level", "N", plan_.perLevel, {1, 100'000},
                       "How many each of the five levels should have");
        options.number("--nodes", "N", plan_.proofNodes, {1'000, INT64_MAX},
                       "The search that confirms each move");
        options.text("--samples", "FILE", samples_,
                     "Look through the games that selfplay wrote, and play none");
        options.flag("--compose", composes_, "Make up small positions instead, until each theme has enough");
        options.number("--games", "N", games_, {1, INT32_MAX},
                       "Stop after so many games, or rounds of composing");
        options.number("--seed", "N", plan_.seed, seedBounds, "Repeat a run");
    }

    ExitStatus run(Console& console) override {
        const auto known = QFile::exists(path_) ? orFail(readPuzzles(path_), path_) : std::vector<Puzzle>();
        plan_.tables = userTables(console, Variant::Russian);
        stop_ = interruptToken();
        PuzzleMiner miner(plan_, known);
        if (samples_) {
            readSamples({*samples_}, Variant::Russian, [&](std::span<const Sample> game) {
                if (goesOn(miner, console))
                    considerGame(miner, game);
            });
        } else if (composes_) {
            while (goesOn(miner, console))
                miner.compose();
        } else {
            while (goesOn(miner, console))
                miner.playGame();
        }
        save(miner);
        console.printJson({{"puzzles", static_cast<qint64>(miner.puzzles().size())}});
        console.print(path_ + " holds " + withCommas(miner.puzzles().size()) + " puzzles.");
        return ExitStatus::Done;
    }

private:
    /// A recorded game gives one puzzle at most, as its later positions would repeat the idea.
    static void considerGame(PuzzleMiner& miner, std::span<const Sample> game) {
        for (const Sample& sample : game)
            if (sample.score() >= PuzzleMiner::looksWon && miner.consider(sample.position()))
                return;
    }

    void save(const PuzzleMiner& miner) {
        if (std::exchange(saved_, miner.puzzles().size()) != miner.puzzles().size())
            orFail(writeWholeFile(path_, puzzlesJson(miner.puzzles())), path_);
    }

    /// Saves what the last game gave, and counts the next.
    bool goesOn(const PuzzleMiner& miner, Console& console) {
        save(miner);
        if ((composes_ ? !miner.lacksTheme() : miner.isDone()) || stop_.stop_requested() ||
            gamesSeen_ == games_)
            return false;
        console.progress(withCommas(miner.puzzles().size()) + " puzzles after " + withCommas(gamesSeen_++) +
                         " games");
        return true;
    }

    QString path_;
    MiningPlan plan_;
    std::optional<QString> samples_;
    std::optional<int> games_;
    bool composes_ = false;

    std::stop_token stop_;
    int gamesSeen_ = 0;
    std::optional<std::size_t> saved_;
};

} // namespace

Command puzzlesCommand() {
    return {
        .name = "puzzles",
        .summary = "List the puzzles, check solutions, or find new ones",
        .example = "puzzles list --level 1",
        .subcommands = {
            {.name = "list",
             .summary = "List the puzzles with their solutions",
             .example = "puzzles list --level 1",
             .action = std::make_shared<PuzzlesListAction>()},
            {.name = "check",
             .summary = "Say whether each solution in a file is sound, and the only one",
             .example = "puzzles check studies.pdn",
             .details =
                 "Each game is a position with its solution as the main line, and its goal as the result.",
             .action = std::make_shared<PuzzlesCheckAction>()},
            {.name = "mine",
             .summary = "Find combinations in games of self-play, or compose them",
             .example = "puzzles mine --out puzzles.json --per-level 20",
             .details = "Puzzles are saved as they are found, and a run goes on from what the file holds.",
             .action = std::make_shared<PuzzlesMineAction>()},
        }};
}

} // namespace shashki
