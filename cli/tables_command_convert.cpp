#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/output_values.h"
#include "cli/text_table.h"
#include "cli/user_tables.h"
#include "match/referee.h"
#include "platform/cpu.h"
#include "platform/random.h"
#include "rules/fen.h"
#include "rules/move_generator.h"
#include "search/table_probe.h"
#include "wording/wording.h"

#include <mutex>

namespace shashki {
namespace {

/// Uniform among the valid positions of so many pieces that are won for White, to move, and in
/// which neither side has a capture. Nothing if the tables do not cover them.
std::optional<Position> sampleWin(const Tables& tables, int pieces, Variant variant, Random& random) {
    while (tables.pieces(variant) >= pieces) {
        Position position = Position().in(variant);
        for (int placed = 0; placed < pieces; ++placed) {
            const Piece piece{bothSides[random.below(2)], random.chance(0.5) ? Kind::King : Kind::Man};
            position = position.with(squareFromIndex(random.below(squareCount)), piece);
        }
        const bool playable =
            position.pieceCount() == pieces && position.enemy().any() && checkPosition(position);
        if (playable && !mustCapture(position) && !isThreatened(position) &&
            tables.result(position) == TableResult::Win)
            return position;
    }
    return std::nullopt;
}

/// One game from each of `starts`, in their order.
std::vector<MatchGame> playOutWins(Console& console, const std::shared_ptr<const Tables>& tables,
                                   const std::vector<Position>& starts, const Entrant& engine, int threads) {
    std::vector<MatchGame> games(starts.size());
    std::vector<std::unique_ptr<EnginePlayer>> players(threads);
    std::mutex progressMutex;
    int played = 0;
    Workers{.threads = threads}.forEach(starts.size(), [&](std::size_t game, int worker) {
        if (!players[worker])
            players[worker] = ownPlayer({.hashMegabytes = 1, .tables = tables}, {});
        // One player takes both sides, and so solves each ending once.
        const Seat seat{&engine, players[worker].get()};
        games[game] = playMatchGame(starts[game], {{seat, seat}}, {.tables = tables}, 0);
        games[game].answers = {};
        const std::scoped_lock lock(progressMutex);
        console.progress(QString("Played %1 of %2").arg(++played).arg(starts.size()));
    });
    return games;
}

ExitStatus runTablesConvert(CommandLine& options) {
    int pieces = maxDistancePieces;
    Variant variant = Variant::Russian;
    int games = 1000;
    std::uint64_t nodes = 10'000;
    std::uint64_t seed = 1;
    int threads = cpuThreads();
    options.number("--pieces", "N", pieces, {3, maxTablePieces}, "Pieces on the board");
    options.number("--games", "N", games, {1, 1'000'000}, "Won positions to play out");
    options.number("--nodes", "N", nodes, {1, 1'000'000'000},
                   "The most that either side searches for a move, beside the tables");
    options.number("--seed", "N", seed, {0, 1'000'000'000}, "Chooses the positions");
    declareThreads(options, threads, "Games that are played at once");
    declareVariant(options, variant);
    Console& console = options.read();

    const std::shared_ptr<const Tables> tables = userTables(console, variant);
    Random random(seed);
    std::vector<Position> starts;
    QStringList unwinnable;
    while (std::ssize(starts) < games) {
        const std::optional<Position> start = sampleWin(*tables, pieces, variant, random);
        if (!start)
            return console.fail("First build the tables: " + buildCommand({pieces, variant}));
        if (resultUnder(DrawRules::Standard, *tables, *start) == TableResult::Win)
            starts.push_back(*start);
        else
            unwinnable << fenString(*start);
    }

    TextTable failures({{"Not won"}, {"Plies", Align::Right}, {"Drawn by"}});
    int won = games;
    for (const MatchGame& played :
         playOutWins(console, tables, starts, {.limits = {.nodes = nodes}}, threads)) {
        if (played.result() == GameResult::WhiteWins)
            continue;
        --won;
        const Position& start = played.line.start();
        const QString ending = played.ending ? reasonPhrase(played.ending->reason) : QString();
        failures.addRow({fenString(start), QString::number(played.line.plies()), ending});
        console.printJson({{"fen", fenString(start)},
                           {"moves", movesToJson(start, played.line.moves())},
                           {"ending", ending}});
    }
    if (!unwinnable.empty())
        console.print("Won only in theory, and so not played:\n" + unwinnable.join('\n') + '\n');
    if (won < games)
        console.print(failures.text() + "\n");
    console.print(QString("Won %1 of %2.").arg(won).arg(games));
    console.printJson({{"pieces", pieces},
                       {"games", games},
                       {"won", won},
                       {"unwinnable", QJsonArray::fromStringList(unwinnable)}});
    return ExitStatus::Done;
}

} // namespace

Command tablesConvertCommand() {
    return {.name = "convert",
            .summary = "Measure how many won endings the engine wins under the draw rules",
            .example = "tables convert --pieces 4 --games 100",
            .details =
                "Samples positions that the tables call won and in which neither side can capture, and "
                "plays each out. The defender is the same engine with the same tables. Wins that the move "
                "counts do not allow are listed apart, and others are sampled in their place.",
            .run = runTablesConvert};
}

} // namespace shashki
