#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/input_files.h"
#include "cli/output_values.h"
#include "cli/pdn_files.h"
#include "cli/text_table.h"
#include "cli/user_tables.h"
#include "exercises/exercise_pdn.h"
#include "exercises/solution_words.h"
#include "platform/interrupt.h"
#include "puzzles/puzzle_file.h"
#include "puzzles/puzzle_miner.h"
#include "storage/whole_file.h"

#include <QFile>

namespace shashki {
namespace {

ExitStatus runPuzzlesList(CommandLine& options) {
    std::optional<int> level;
    std::optional<QString> word;
    std::optional<QString> path;
    options.number("--level", "N", level, {easiestPuzzleLevel, hardestPuzzleLevel}, "Only this level");
    options.text("--theme", "T", word, "Only this theme, such as fork");
    options.text("--file", "FILE", path, "A file of puzzles instead of the built-in ones");
    Console& console = options.read();

    const std::vector<Puzzle> puzzles = path ? orFail(readPuzzles(*path), *path) : shippedPuzzles();
    const std::optional<PuzzleTheme> theme = themeFromWord(word.value_or(QString()));
    if (word && !theme) {
        QStringList words;
        for (const PuzzleTheme each : allPuzzleThemes())
            words << themeWord(each);
        return console.fail("There is no theme \"" + *word + "\". The themes are " + words.join(", ") + '.');
    }
    TextTable table({{"Id"}, {"Level", Align::Right}, {"Themes"}, {"Position"}, {"Solution"}});
    for (const Puzzle& puzzle : puzzles) {
        if (puzzle.level != level.value_or(puzzle.level) || (theme && !puzzle.has(*theme)))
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

void printSolutionCheck(Console& console, int number, const SolutionCheck& check) {
    const Line& solution = check.solution;
    QJsonArray duals;
    for (const auto& [ply, move, kind] : check.duals)
        duals << QJsonObject{
            {"ply", ply + 1},
            {"move", moveToJson(solution.positionAt(ply), move)},
            {"kind", std::array{"dual", "slower", "order", "time"}[static_cast<std::size_t>(kind)]}};
    QJsonObject json{{"game", number},
                     {"goal", check.goal == Goal::Win ? "win" : "draw"},
                     {"sound", check.isSound},
                     {"refutation", movesToJson(check.refutation.start(), check.refutation.moves())},
                     {"duals", duals},
                     {"proven", check.isProven && check.areDualsProven}};
    if (check.isFound)
        json["solution"] = movesToJson(solution.start(), solution.moves());
    if (!check.isSolvable)
        json["solvable"] = false;
    if (check.isOutdone)
        json["wins"] = true;
    console.printJson(json);
    console.print(QString("Game %1. ").arg(number) + describe(check, {}).join(' ').replace(QChar::Nbsp, ' '));
}

ExitStatus runPuzzlesCheck(CommandLine& options) {
    PdnInput input;
    std::optional<Goal> task;
    input.declare(options, "FILE");
    options.choice("--task", task, {{"win", Goal::Win}, {"draw", Goal::Draw}},
                   "The goal of each study, whatever its result says");
    Console& console = options.read();

    Engine engine(reviewEngineOptions(userTables(console, Variant::Russian)));
    bool isEachSolved = true;
    const ExitStatus status = input.read(console, [&](const PdnEntry& entry) {
        if (!entry.game) {
            console.printJson(errorJson(entry.game.error()));
        } else if (Exercise exercise = composedExercise(*entry.game);
                   exercise.isPlayable() || !exercise.solution.start().isStart()) {
            exercise.goal = task ? task : exercise.goal;
            extendTables(console, *engine.options().tables, exercise.solution.variant());
            printSolutionCheck(console, entry.number, checkSolution(engine, exercise));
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

/// A recorded game gives one puzzle at most, as its later positions would repeat the idea.
void considerGame(PuzzleMiner& miner, std::span<const Sample> game) {
    for (const Sample& sample : game)
        if (sample.score() >= PuzzleMiner::looksWon && miner.consider(sample.position()))
            return;
}

ExitStatus runPuzzlesMine(CommandLine& options) {
    QString path;
    MiningPlan plan;
    std::optional<QString> samples;
    std::optional<int> games;
    bool composes = false;
    options.text("--out", "FILE", path, "Where the puzzles go").required = true;
    options.number("--per-level", "N", plan.perLevel, {1, 100'000},
                   "How many each of the five levels should have");
    options.number("--nodes", "N", plan.proofNodes, {1'000, INT64_MAX}, "The search that confirms each move");
    options.text("--samples", "FILE", samples, "Look through the games that selfplay wrote, and play none");
    options.flag("--compose", composes, "Make up small positions instead, until each theme has enough");
    options.number("--games", "N", games, {1, INT32_MAX}, "Stop after so many games, or rounds of composing");
    declareSeed(options, plan.seed, "Repeat a run");
    Console& console = options.read();

    const auto known = QFile::exists(path) ? orFail(readPuzzles(path), path) : std::vector<Puzzle>();
    plan.tables = userTables(console, Variant::Russian);
    const std::stop_token stop = interruptToken();
    PuzzleMiner miner(plan, known);
    std::optional<std::size_t> saved;
    const auto save = [&] {
        if (std::exchange(saved, miner.puzzles().size()) != miner.puzzles().size())
            orFail(writeWholeFile(path, puzzlesJson(miner.puzzles())), path);
    };
    int gamesSeen = 0;
    // Saves what the last game gave, and counts the next.
    const auto goesOn = [&] {
        save();
        if ((composes ? !miner.lacksTheme() : miner.isDone()) || stop.stop_requested() || gamesSeen == games)
            return false;
        console.progress(withCommas(miner.puzzles().size()) + " puzzles after " + withCommas(gamesSeen++) +
                         " games");
        return true;
    };

    if (samples) {
        readSamples({*samples}, Variant::Russian, [&](std::span<const Sample> game) {
            if (goesOn())
                considerGame(miner, game);
        });
    } else if (composes) {
        while (goesOn())
            miner.compose();
    } else {
        while (goesOn())
            miner.playGame();
    }
    save();
    console.printJson({{"puzzles", static_cast<qint64>(miner.puzzles().size())}});
    console.print(path + " holds " + withCommas(miner.puzzles().size()) + " puzzles.");
    return ExitStatus::Done;
}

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
             .run = runPuzzlesList},
            {.name = "check",
             .summary = "Say whether each solution in a file is sound, and the only one",
             .example = "puzzles check studies.pdn",
             .details =
                 "Each game is a position with its solution as the main line, and its goal as the result.\n"
                 "For a position without moves, a solution is looked for.",
             .run = runPuzzlesCheck},
            {.name = "mine",
             .summary = "Find combinations in games of self-play, or compose them",
             .example = "puzzles mine --out puzzles.json --per-level 20",
             .details = "Puzzles are saved as they are found, and a run goes on from what the file holds.",
             .run = runPuzzlesMine},
        }};
}

} // namespace shashki
