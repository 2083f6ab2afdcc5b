#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/output_values.h"
#include "cli/text_table.h"
#include "cli/user_tables.h"
#include "platform/cpu.h"
#include "storage/user_folders.h"
#include "tables/table_builder.h"
#include "tables/table_verifier.h"
#include "wording/table_wording.h"

#include <QElapsedTimer>
#include <QJsonArray>

namespace shashki {
namespace {

constexpr Bounds<int> tablePieceBounds{2, maxTablePieces};

QString folderOf(TableRange range) {
    return fromPath(variantFolder(toPath(tablesFolder()), range.variant));
}

void declareTableThreads(Options& options, int& threads) {
    options.number("--threads", "T", threads, {1, 1024}, "Threads to work on");
}

QString piecesText(int men, int kings) {
    QStringList parts;
    if (men > 0)
        parts << (men == 1 ? "1 man" : QString("%1 men").arg(men));
    if (kings > 0)
        parts << (kings == 1 ? "1 king" : QString("%1 kings").arg(kings));
    return parts.join(", ");
}

void printSurvey(Console& console, const TableSurvey& survey, TableRange range) {
    TextTable table({{"To move"},
                     {"Against"},
                     {"Wins", Align::Right},
                     {"Draws", Align::Right},
                     {"Losses", Align::Right},
                     {"Longest win", Align::Right}});
    std::uint64_t positions = 0;
    for (const SliceStats& slice : survey.sound) {
        const Material& material = slice.material;
        const bool measured = material.hasDistances();
        console.printJson(
            {{"material", QJsonArray{material.men, material.kings, material.theirMen, material.theirKings}},
             {"win", static_cast<qint64>(slice.wins)},
             {"draw", static_cast<qint64>(slice.draws)},
             {"loss", static_cast<qint64>(slice.losses)},
             {"winInTheoryOnly", static_cast<qint64>(slice.winsInTheoryOnly)},
             {"longest", measured ? QJsonValue(slice.longestWin) : QJsonValue()}});
        table.addRow({piecesText(material.men, material.kings),
                      piecesText(material.theirMen, material.theirKings), withCommas(slice.wins),
                      withCommas(slice.draws), withCommas(slice.losses),
                      measured && slice.wins > 0 ? QString("%1 plies").arg(slice.longestWin) : "-"});
        positions += slice.wins + slice.draws + slice.losses;
    }
    console.print(table.text());
    console.print(QString("\n%1 positions in %2 files, %3, in %4")
                      .arg(withCommas(positions), QString::number(survey.sound.size()),
                           bytesText(survey.bytes), folderOf(range)));
}

void announceBuild(Console& console, const BuildEstimate& estimate) {
    if (estimate.time < std::chrono::seconds(5))
        return;
    console.print(QString("This takes about %1, %2 of disk and %3 of memory. If it is interrupted, the "
                          "same command goes on from there.")
                      .arg(durationText(estimate.time), bytesText(estimate.diskBytes),
                           bytesText(estimate.memoryBytes)));
}

ExitStatus runTablesBuild(CommandLine& options) {
    TableRange range;
    int threads = cpuThreads();
    options.number("--pieces", "N", range.pieces, tablePieceBounds, "The most pieces on the board").required =
        true;
    declareVariant(options, range.variant);
    declareTableThreads(options, threads);
    Console& console = options.read();

    QElapsedTimer timer;
    timer.start();
    const Tables tables(toPath(tablesFolder()));
    announceBuild(console, estimateBuild(tables, range, threads));
    const auto written = orFail(buildTables(tables, range, consoleTableJob(console, "Building", threads)));

    console.printJson({{"pieces", tables.pieces(range.variant)},
                       {"built", written},
                       {"ms", timer.elapsed()},
                       {"folder", folderOf(range)}});
    if (written > 0)
        console.print(QString("Built %1 in %2 s.")
                          .arg(written == 1 ? "1 file" : QString("%1 files").arg(written))
                          .arg(static_cast<double>(timer.elapsed()) / 1000, 0, 'f', 1));
    console.print(QString("The tables in %1 are complete up to %2 pieces.")
                      .arg(folderOf(range), QString::number(tables.pieces(range.variant))));
    return ExitStatus::Done;
}

/// `stats`, and with `verifies` also `verify`.
ExitStatus runTablesSurvey(CommandLine& options, bool verifies) {
    TableRange range{maxTablePieces};
    int threads = cpuThreads();
    options.number("--pieces", "N", range.pieces, tablePieceBounds, "Leave out tables of more pieces");
    declareVariant(options, range.variant);
    if (verifies)
        declareTableThreads(options, threads);
    Console& console = options.read();

    const std::filesystem::path folder = toPath(tablesFolder());
    // The report is on the files as they are, so nothing is built but into an empty folder, or in the
    // place of files that can no longer be read.
    if (surveyTables(folder, {basicTablePieces, range.variant}, {}).isEmpty() ||
        coverageToRestore(folder, range.variant) > 0)
        userTables(console, range.variant);
    const TableSurvey survey =
        verifies ? orFail(verifyTables(folder, range, consoleTableJob(console, "Verifying", threads)))
                 : surveyTables(folder, range, {.threads = threads});
    if (survey.isEmpty())
        return console.fail("There are no endgame tables in " + folderOf(range) + ".");
    printSurvey(console, survey, range);
    if (survey.unchecked > 0)
        console.note(QString("Not checked, as they depend on tables that are missing or damaged: %1 files.")
                         .arg(survey.unchecked));
    if (noteTableDamage(console, survey.damaged))
        return ExitStatus::BadInput;
    const bool sampled = !survey.sound.empty() && survey.sound.back().material.pieces() == maxTablePieces;
    if (verifies)
        console.print(sampled
                          ? "Every value up to seven pieces, and each in a sample of eight, follows from the "
                            "values after its moves."
                          : "Every value in them follows from the values after its moves.");
    return ExitStatus::Done;
}

} // namespace

Command tablesCommand() {
    return {.name = "tables",
            .summary = "Build, probe and check the endgame tables",
            .example = "tables build --pieces 5",
            .details =
                "The tables know the result of every position with up to six pieces, of seven with up to "
                "five a side, and of four against four. Those of four pieces are built on first use.",
            .subcommands = {{.name = "build",
                             .summary = "Build the tables that are missing or damaged",
                             .example = "tables build --pieces 5",
                             .run = runTablesBuild},
                            tablesProbeCommand(),
                            {.name = "stats",
                             .summary = "Count the wins, draws and losses of each material",
                             .example = "tables stats --pieces 4",
                             .run = [](CommandLine& options) { return runTablesSurvey(options, false); }},
                            {.name = "verify",
                             .summary = "Check every stored value against the values after its moves",
                             .example = "tables verify --pieces 4",
                             .details = "This takes fifteen times as long as building the tables. Of eight "
                                        "pieces it checks one position in a thousand.",
                             .run = [](CommandLine& options) { return runTablesSurvey(options, true); }},
                            tablesConvertCommand()}};
}

} // namespace shashki
