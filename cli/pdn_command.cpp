#include "bases/copying.h"
#include "cli/commands.h"
#include "cli/output_values.h"
#include "cli/pdn_files.h"
#include "wording/line_text.h"

#include <QJsonArray>

namespace shashki {
namespace {

QJsonObject checkedGameJson(int number, const GameRecord& game) {
    // Filling a QJsonObject in any other order than its own takes quadratic time.
    QVariantMap tags;
    for (const Tag& tag : game.tags)
        tags[QString::fromStdString(tag.name)] = QString::fromStdString(tag.value);
    const NodeId end = game.tree.endOfLine();
    return {{"game", number},
            {"plies", game.tree.ply(end)},
            {"fen", fenString(game.tree.position(end))},
            {"result", resultString(game.result)},
            {"tags", QJsonObject::fromVariantMap(tags)},
            {"variant", variantWord(game.tree.start().variant())}};
}

QJsonObject checkedEntryJson(const PdnEntry& entry) {
    QJsonObject object =
        entry.game ? checkedGameJson(entry.number, *entry.game) : errorJson(entry.game.error());
    QJsonArray warnings;
    for (const PdnWarning& warning : entry.warnings)
        warnings << QString("Line %1. %2").arg(warning.line).arg(describeReason(warning));
    object["warnings"] = warnings;
    return object;
}

QString gameCount(int games) {
    return withCommas(games) + (games == 1 ? " game" : " games");
}

ExitStatus runPdnCheck(CommandLine& options) {
    PdnInput input;
    input.declare(options, "FILE");
    Console& console = options.read();

    input.dropOversizedText();
    const ExitStatus status = input.read(console, [&](const PdnEntry& entry) {
        if (console.json())
            console.printJson(checkedEntryJson(entry));
        return true;
    });
    console.print(QString("%1: %2 read, %3 bad.")
                      .arg(gameCount(input.games()), withCommas(input.games() - input.badGames()),
                           withCommas(input.badGames())));
    return status;
}

ExitStatus runPdnConvert(CommandLine& options) {
    PdnInput input;
    QString outPath;
    PdnDialect dialect = PdnDialect::Standard;
    bool forLidraughts = false;
    input.declare(options, "IN");
    options.text("OUT", {}, outPath, "The file to write, which may be IN itself").required = true;
    declareCaptures(options, dialect);
    options.flag("--lidraughts", forLidraughts,
                 "Write what the importer of lidraughts takes, drawings included");
    Console& console = options.read();

    refuseIfTooLarge(input.path());
    console.makeWayFor(outPath);
    // A file that is converted in place is locked before it is read.
    const auto lock =
        input.isAt(outPath) ? std::optional(orFail(PdnFileLock::acquire(outPath))) : std::nullopt;
    ExportWriter writer(outPath, forLidraughts, lock ? &*lock : nullptr);
    const ExitStatus status = input.read(console, [&](const PdnEntry& entry) {
        if (!entry.game)
            console.printJson(errorJson(entry.game.error()));
        writer.add(textToWrite(console, entry, forLidraughts ? PdnDialect::Lidraughts : dialect),
                   static_cast<bool>(entry.game));
        return static_cast<bool>(writer.status());
    });
    using Copy = PdnFileWriter::Copy;
    const bool losesNothing = lock && input.encoding() == Encoding::Utf8 && !forLidraughts;
    orFail(writer.finish());
    if (lock && input.encoding() != Encoding::Utf8)
        console.note(outPath + " is about to be rewritten as UTF-8. Its copy will be " +
                     backupPathFor(outPath, Digest::ofFile(outPath)) + '.');
    commitGames(console, writer.first(), losesNothing ? Copy::IfChanged : Copy::Always);
    console.printJson({{"games", input.games()}, {"unreadable", input.badGames()}});
    console.print("Wrote " + gameCount(input.games()) + " to " + outPath + '.');
    if (writer.isSplit())
        console.note(
            QString(
                "Lidraughts imports %1 games at a time, so the export goes on in further files, up to %2.")
                .arg(lidraughtsGamesInFile)
                .arg(exportPartPath(outPath, input.games())));
    if (input.badGames() > 0)
        console.print(gameCount(input.badGames()) + " could not be read, and went in unchanged.");
    return status;
}

} // namespace

Command pdnCommand() {
    return {.name = "pdn",
            .summary = "Check, convert and search files of games",
            .example = "pdn check games.pdn",
            .subcommands = {
                {.name = "check",
                 .summary = "Replay every game of a file and report the bad ones",
                 .example = "pdn check games.pdn --encoding KOI8-R",
                 .run = runPdnCheck},
                {.name = "convert",
                 .summary = "Rewrite a file as clean PDN 3.0 in UTF-8",
                 .example = "pdn convert old.pdn clean.pdn",
                 .details = "A game that cannot be read is reported, and copied as it is.",
                 .run = runPdnConvert},
                pdnFindCommand(),
                pdnPlayerCommand(),
            }};
}

} // namespace shashki
