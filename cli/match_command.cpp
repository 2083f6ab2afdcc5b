#include "bases/base.h"
#include "book/ballots.h"
#include "cli/commands.h"
#include "cli/engine_options.h"
#include "cli/entrant_options.h"
#include "cli/input_files.h"
#include "cli/match_report.h"
#include "cli/pdn_output.h"
#include "cli/rulings.h"
#include "cli/user_tables.h"
#include "match/match_pdn.h"
#include "pdn/pdn_writer.h"
#include "platform/interrupt.h"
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
std::function<Position()> shuffledBallots(std::vector<Position> ballots, std::uint64_t seed) {
    return [ballots = std::move(ballots), random = Random(seed), left = 0]() mutable {
        left = left == 0 ? static_cast<int>(ballots.size()) : left;
        std::swap(ballots[random.below(left)], ballots[left - 1]);
        return ballots[--left];
    };
}

class MatchAction : public Action {
public:
    void declare(Options& options) override {
        options.text(entrantOptionNames[0], "SETTINGS", settings_[0], "The player whose results are given");
        options.text(entrantOptionNames[1], "SETTINGS", settings_[1], "Its opponent");
        declareVariant(options, variant_);
        limits_.declare(options, "--");
        options.number("--games", "N", games_, {1, mostMatchGames},
                       "Rounded up to pairs (default: 100, or until --sprt decides)");
        options.number("--concurrency", "N", plan_.concurrency, {1, 256}, "Games at the same time");
        options.text("--openings", "FILE", openings_, "Starting positions, one FEN a line");
        options.choice("--ballots", ballotKind_,
                       {{"level", BallotKind::Level}, {"uneven", BallotKind::Uneven}},
                       "The positions to generate when there is no file");
        options.add({"--sprt", "ELO0,ELO1", "Stop when it is clear which of the two differences is nearer",
                     storeParsed(plan_.sprt, parseSprt, "a lower and a higher Elo difference, as in 0,5")});
        options.number("--sprt-error", "P", sprtError_, {0.001, 0.4}, "The chance of each wrong verdict");
        options.text("--pdn", "FILE", pdnPath_, "Add the games to this file");
        declareCaptures(options, dialect_);
        options.flag("--adjudicate-tables", plan_.rules.byTables,
                     "End a game when the tables know its result");
        options.number("--adjudicate-win", "CP", winScore_, {1, Score::winIn(0).value()},
                       "End a game when both players see a lead this large");
        options.number("--adjudicate-draw", "CP", drawScore_, {0, 100},
                       "Draw when both long see no more than this");
        options.number("--patience", "MS", patienceMs_, {1, INT32_MAX},
                       "A silent engine forfeits this long past its time (default: 5000)");
        options.number("--seed", "N", plan_.seed, seedBounds, "For the openings and the random choices");
    }

    ExitStatus run(Console& console) override {
        std::array<EntrantOptions, 2> entrants;
        for (const int player : {0, 1}) {
            try {
                entrants[player].read(settings_[player], variant_);
            } catch (const CommandError& error) {
                throw CommandError(QString("%1: %2.").arg(entrantOptionNames[player], error.words),
                                   error.status);
            }
        }
        for (const EntrantOptions& entrant : entrants)
            noteSmallerHash(console, Engine({.hashMegabytes = entrant.hashMegabytes()}),
                            entrant.hashMegabytes());
        setRules();
        plan_.rules.tables = userTables(console, variant_);
        for (const int player : {0, 1})
            plan_.entrants[player] = entrants[player].entrant(limits_, plan_.rules.tables);
        if (plan_.entrants[0].name == plan_.entrants[1].name)
            plan_.entrants[1].name += " (2)";
        plan_.nextBallot = ballots(console);
        if (pdnPath_)
            openPdn(*pdnPath_);

        const MatchTally tally =
            playMatch(plan_, interruptToken(), [&](const GamePair& pair, const MatchTally& sofar) {
                return report(pair, sofar, console);
            });
        if (tally.games() > 0 || tally.refusal.isEmpty()) {
            console.printJson(matchSummaryJson(plan_, tally));
            console.print(matchSummary(plan_, tally));
        }
        if (!tally.refusal.isEmpty())
            return console.fail("The match is stopped. " + tally.refusal);
        return saved_ ? ExitStatus::Done : console.fail(describe(saved_.error()));
    }

private:
    void setRules() {
        plan_.pairs = (games_.value_or(plan_.sprt ? mostMatchGames : defaultMatchGames) + 1) / 2;
        if (plan_.sprt)
            plan_.sprt->errorRate = sprtError_;
        if (winScore_)
            plan_.rules.winScore = Score(*winScore_);
        if (drawScore_)
            plan_.rules.drawScore = Score(*drawScore_);
        if (patienceMs_)
            plan_.rules.patience = Milliseconds(*patienceMs_);
    }

    std::function<Position()> ballots(Console& console) const {
        if (!openings_)
            return [dealer = std::make_shared<BallotDealer>(ballotKind_, plan_.seed, variant_)] {
                return dealer->next();
            };
        std::vector<Position> positions = readOpenings(*openings_, variant_);
        if (std::ssize(positions) < plan_.pairs)
            console.note(QString("The openings come round again after %1 games.").arg(2 * positions.size()));
        return shuffledBallots(std::move(positions), plan_.seed);
    }

    /// A bad path should not cost a game. Only a pipe or the like stays open.
    void openPdn(const QString& path) {
        pdnStream_.setFileName(path);
        if (!pdnStream_.open(QIODevice::Append | QIODevice::Unbuffered))
            throw CommandError(describe(cannotWrite(path, causeOf(pdnStream_))));
        if (QFileInfo(path).isFile() && !descriptorNamedBy(path))
            pdnStream_.close();
    }

    Expected<void, PdnFileError> save(const QString& path, const GameRecord& game) {
        if (!pdnStream_.isOpen())
            return appendGame(path, game, IfPresent::Add, dialect_);
        if (const auto written = writeAll(pdnStream_, writePdn(game, dialect_)); !written)
            return cannotWrite(path, written.error());
        return {};
    }

    /// False if the games cannot be saved.
    bool report(const GamePair& pair, const MatchTally& tally, Console& console) {
        for (const int index : {0, 1}) {
            const int number = tally.games() - 1 + index;
            console.printJson(matchGameJson(plan_, pair[index], index, number));
            if (pair[index].fault)
                console.note(QString("Game %1, %2 against %3. %4")
                                 .arg(QString::number(number), plan_.entrants[index].name,
                                      plan_.entrants[1 - index].name, describeEnding(pair[index])));
            if (pdnPath_ && saved_)
                saved_ = save(*pdnPath_, matchGameRecord(plan_, pair[index], index, number));
        }
        console.progress(matchStanding(plan_, tally));
        return static_cast<bool>(saved_);
    }

    std::array<QString, 2> settings_;
    Variant variant_ = Variant::Russian;
    LimitOptions limits_;
    std::optional<int> games_;
    std::optional<QString> openings_;
    BallotKind ballotKind_ = BallotKind::Level;
    double sprtError_ = Sprt().errorRate;
    std::optional<QString> pdnPath_;
    PdnDialect dialect_ = PdnDialect::Standard;
    std::optional<int> winScore_;
    std::optional<int> drawScore_;
    std::optional<int> patienceMs_;
    MatchPlan plan_{.seed = 1};
    QFile pdnStream_;
    Expected<void, PdnFileError> saved_;
};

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
            .action = std::make_shared<MatchAction>()};
}

} // namespace shashki
