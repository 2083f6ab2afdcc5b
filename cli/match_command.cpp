#include "bases/base.h"
#include "book/ballots.h"
#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/entrant_options.h"
#include "cli/input_files.h"
#include "cli/match_report.h"
#include "cli/pdn_files.h"
#include "cli/user_tables.h"
#include "match/match_pdn.h"
#include "pdn/pdn_writer.h"
#include "platform/interrupt.h"
#include "storage/file_names.h"
#include "storage/whole_file.h"

#include <QFileInfo>

namespace shashki {
namespace {

constexpr int defaultMatchGames = 100;
constexpr int mostMatchGames = 10'000'000;
constexpr std::array entrantOptionNames{"--first", "--second"};

/// "0,5".
std::optional<Sprt> parseSprt(const QString& text) {
    const QStringList parts = text.split(',');
    const auto elo0 = numberWithin<double>(parts[0], {-1000, 1000});
    const auto elo1 = numberWithin<double>(parts.value(1), {-1000, 1000});
    if (!elo0 || !elo1 || *elo0 >= *elo1 || parts.size() != 2)
        return std::nullopt;
    return Sprt{*elo0, *elo1};
}

/// Deals every ballot once, in a random order, before any comes again.
std::function<Position()> shuffledBallots(std::vector<Position> ballots, const MatchPlan& plan,
                                          Console& console) {
    if (std::ssize(ballots) < plan.pairs)
        console.note(QString("The openings come round again after %1 games.").arg(2 * ballots.size()));
    return [ballots = std::move(ballots), random = Random(plan.seed), left = 0]() mutable {
        left = left == 0 ? static_cast<int>(ballots.size()) : left;
        std::swap(ballots[random.below(left)], ballots[left - 1]);
        return ballots[--left];
    };
}

std::function<Position()> generatedBallots(BallotKind kind, std::uint64_t seed, Variant variant) {
    return [dealer = std::make_shared<BallotDealer>(kind, seed, variant)] { return dealer->next(); };
}

EntrantOptions readEntrant(int player, const QString& settings, Variant variant) {
    try {
        return {settings, variant};
    } catch (const CommandError& error) {
        throw CommandError(QString("%1: %2.").arg(entrantOptionNames[player], error.words), error.status);
    }
}

/// Where --pdn puts the games.
class MatchFile {
public:
    /// A bad path should not cost a game. Only a pipe or the like stays open.
    MatchFile(const QString& path, PdnDialect dialect) : stream_(path), dialect_(dialect) {
        if (const auto named = checkFileName(path); !named)
            throw CommandError(describe(cannotWrite(path, named.error())));
        if (!openFile(stream_, QIODevice::Append | QIODevice::Unbuffered))
            throw CommandError(describe(cannotWrite(path, causeOf(stream_))));
        if (QFileInfo(path).isFile() && !descriptorNamedBy(path)) {
            stream_.close();
            refuseIfTooLarge(path);
        }
    }

    Expected<void, PdnFileError> add(const GameRecord& game) {
        if (!stream_.isOpen())
            return appendGame(stream_.fileName(), game, IfPresent::Add, dialect_);
        if (const auto written = writeAll(stream_, writePdn(game, dialect_)); !written)
            return cannotWrite(stream_.fileName(), written.error());
        return {};
    }

private:
    QFile stream_;
    PdnDialect dialect_;
};

ExitStatus playAndReport(const MatchPlan& plan, std::optional<MatchFile>& file, Console& console) {
    Expected<void, PdnFileError> saved;
    const auto report = [&](const GamePair& pair, const MatchTally& sofar) {
        for (const int index : {0, 1}) {
            const int number = sofar.games() - 1 + index;
            console.printJson(matchGameJson(plan, pair[index], index, number));
            if (pair[index].fault)
                console.note(QString("Game %1, %2 against %3. %4")
                                 .arg(QString::number(number), plan.entrants[index].name,
                                      plan.entrants[1 - index].name, describeEnding(pair[index])));
            if (file && saved)
                saved = file->add(matchGameRecord(plan, pair[index], index, number));
        }
        console.progress(matchStanding(plan, sofar));
        return static_cast<bool>(saved);
    };
    const MatchTally tally = playMatch(plan, interruptToken(), report);
    if (tally.games() > 0 || tally.refusal.isEmpty()) {
        console.printJson(matchSummaryJson(plan, tally));
        console.print(matchSummary(plan, tally));
    }
    if (!tally.refusal.isEmpty())
        return console.fail("The match is stopped. " + tally.refusal);
    return saved ? ExitStatus::Done : console.fail(describe(saved.error()));
}

ExitStatus runMatch(CommandLine& options) {
    std::array<QString, 2> settings;
    Variant variant = Variant::Russian;
    LimitOptions limits;
    std::optional<int> games;
    std::optional<QString> openings;
    BallotKind ballotKind = BallotKind::Level;
    double sprtError = Sprt().errorRate;
    std::optional<QString> pdnPath;
    PdnDialect dialect = PdnDialect::Standard;
    MatchPlan plan{.seed = 1};
    options.text(entrantOptionNames[0], "SETTINGS", settings[0], "The player whose results are given");
    options.text(entrantOptionNames[1], "SETTINGS", settings[1], "Its opponent");
    declareVariant(options, variant);
    limits.declare(options, "--");
    options.number("--games", "N", games, {1, mostMatchGames},
                   "Rounded up to pairs (default: 100, or until --sprt decides)");
    options.number("--concurrency", "N", plan.concurrency, {1, 256}, "Games at the same time");
    options.text("--openings", "FILE", openings, "Starting positions, one FEN a line");
    options.choice("--ballots", ballotKind, {{"level", BallotKind::Level}, {"uneven", BallotKind::Uneven}},
                   "The positions to generate when there is no file");
    options.parsed("--sprt", "ELO0,ELO1", plan.sprt, parseSprt,
                   "a lower and a higher Elo difference, as in 0,5",
                   "Stop when it is clear which of the two differences is nearer");
    options.number("--sprt-error", "P", sprtError, {0.001, 0.4}, "The chance of each wrong verdict");
    options.text("--pdn", "FILE", pdnPath, "Add the games to this file");
    declareCaptures(options, dialect);
    options.flag("--adjudicate-tables", plan.rules.byTables, "End a game when the tables know its result");
    options.numberAs<Score>("--adjudicate-win", "CP", plan.rules.winScore, {1, Score::winIn(0).value()},
                            "End a game when both players see a lead this large");
    options.numberAs<Score>("--adjudicate-draw", "CP", plan.rules.drawScore, {0, 100},
                            "Draw when both long see no more than this");
    options.numberAs<Milliseconds>("--patience", "MS", plan.rules.patience, {1, INT32_MAX},
                                   "A silent engine forfeits this long past its time (default: 5000)");
    declareSeed(options, plan.seed, "For the openings and the random choices");
    Console& console = options.read();

    const std::array entrants{readEntrant(0, settings[0], variant), readEntrant(1, settings[1], variant)};
    for (const EntrantOptions& entrant : entrants)
        noteSmallerHash(console, Engine({.hashMegabytes = entrant.hashMegabytes()}), entrant.hashMegabytes());
    plan.pairs = (games.value_or(plan.sprt ? mostMatchGames : defaultMatchGames) + 1) / 2;
    if (plan.sprt)
        plan.sprt->errorRate = sprtError;
    plan.rules.tables = userTables(console, variant);
    for (const int player : {0, 1})
        plan.entrants[player] = entrants[player].entrant(limits, plan.rules.tables);
    if (plan.entrants[0].name == plan.entrants[1].name)
        plan.entrants[1].name += " (2)";
    plan.nextBallot = openings ? shuffledBallots(readOpenings(*openings, variant), plan, console)
                               : generatedBallots(ballotKind, plan.seed, variant);
    std::optional<MatchFile> file;
    if (pdnPath)
        file.emplace(*pdnPath, dialect);
    return playAndReport(plan, file, console);
}

} // namespace

Command matchCommand() {
    return {.name = "match",
            .summary = "Play two engines, or two settings of ours, against each other",
            .example = R"(match --first "movetime=1" --second "hand movetime=10" --games 200)",
            .details =
                "Each opening is played twice, with the colours swapped. A player is our own engine with no\n"
                "book and no tables, unless its settings say otherwise. Limits among its settings replace\n"
                "those of the command; with neither it has 100 ms a move. Ctrl+C ends the match and gives\n"
                "the results so far.\n\n" +
                EntrantOptions::help(),
            .run = runMatch};
}

} // namespace shashki
