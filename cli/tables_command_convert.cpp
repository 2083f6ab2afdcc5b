#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/output_values.h"
#include "cli/text_table.h"
#include "cli/user_tables.h"
#include "match/referee.h"
#include "platform/random.h"
#include "rules/fen.h"
#include "rules/move_generator.h"
#include "wording/wording.h"

namespace shashki {
namespace {

/// Uniform among the valid positions of so many pieces that are won for White, to move, and in
/// which neither side has a capture. Nothing if the tables do not cover them.
std::optional<Position> sampleWin(const Tables& tables, int pieces, Variant variant, Random& random) {
    while (tables.pieces(variant) >= pieces) {
        Position position = Position().in(variant);
        for (int placed = 0; placed < pieces; ++placed)
            position =
                position.with(squareFromIndex(random.below(squareCount)),
                              Piece{bothSides[random.below(2)], random.chance(0.5) ? Kind::King : Kind::Man});
        const bool playable =
            position.pieceCount() == pieces && position.enemy().any() && checkPosition(position);
        if (playable && !mustCapture(position) && !isThreatened(position) &&
            tables.result(position) == TableResult::Win)
            return position;
    }
    return std::nullopt;
}

ExitStatus runTablesConvert(CommandLine& options) {
    int pieces = maxDistancePieces;
    Variant variant = Variant::Russian;
    int games = 1000;
    std::uint64_t nodes = 100'000;
    std::uint64_t seed = 1;
    options.number("--pieces", "N", pieces, {3, maxTablePieces}, "Pieces on the board");
    options.number("--games", "N", games, {1, 1'000'000}, "Won positions to play out");
    options.number("--nodes", "N", nodes, {1, 1'000'000'000},
                   "The most that either side searches for a move");
    options.number("--seed", "N", seed, {0, 1'000'000'000}, "Chooses the positions");
    declareVariant(options, variant);
    Console& console = options.read();

    const std::shared_ptr<const Tables> tables = userTables(console, variant);
    const Entrant engine{.limits = {.nodes = nodes}};
    const auto attacker = ownPlayer({.hashMegabytes = 1, .tables = tables}, {});
    const auto defender = ownPlayer({.hashMegabytes = 1, .tables = tables}, {});
    const BySide<Seat> seats{{Seat{&engine, attacker.get()}, Seat{&engine, defender.get()}}};
    Random random(seed);
    TextTable failures({{"Not won"}, {"Plies", Align::Right}, {"Drawn by"}});
    int won = 0;
    for (int game = 0; game < games; ++game) {
        console.progress(QString("Won %1 of %2").arg(won).arg(game));
        const std::optional<Position> start = sampleWin(*tables, pieces, variant, random);
        if (!start)
            return console.fail("First build the tables: " + buildCommand({pieces, variant}));
        const MatchGame played = playMatchGame(*start, seats, {.tables = tables}, 0);
        if (played.result() == GameResult::WhiteWins) {
            ++won;
            continue;
        }
        const QString ending = reasonPhrase(played.ending->reason);
        failures.addRow({fenString(*start), QString::number(played.line.plies()), ending});
        console.printJson({{"fen", fenString(*start)},
                           {"moves", movesToJson(*start, played.line.moves())},
                           {"ending", ending}});
    }
    if (won < games)
        console.print(failures.text() + "\n");
    console.print(QString("Won %1 of %2.").arg(won).arg(games));
    console.printJson({{"pieces", pieces}, {"games", games}, {"won", won}});
    return ExitStatus::Done;
}

} // namespace

Command tablesConvertCommand() {
    return {.name = "convert",
            .summary = "Measure how many won endings the engine wins under the draw rules",
            .example = "tables convert --pieces 4 --games 100",
            .details =
                "Samples positions that the tables call won and in which neither side can capture, and "
                "plays each out. The defender is the same engine with the same tables.",
            .run = runTablesConvert};
}

} // namespace shashki
