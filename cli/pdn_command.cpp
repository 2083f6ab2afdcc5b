#include "cli/commands.h"
#include "cli/output_values.h"
#include "cli/pdn_output.h"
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

class PdnCheckAction : public Action {
public:
    void declare(Options& options) override { input_.declare(options, "FILE"); }

    ExitStatus run(Console& console) override {
        input_.dropOversizedText();
        const ExitStatus status = input_.read(console, [&](const PdnEntry& entry) {
            if (console.json())
                console.printJson(checkedEntryJson(entry));
            return true;
        });
        console.print(QString("%1: %2 read, %3 bad.")
                          .arg(gameCount(input_.games()), withCommas(input_.games() - input_.badGames()),
                               withCommas(input_.badGames())));
        return status;
    }

private:
    PdnInput input_;
};

class PdnConvertAction : public Action {
public:
    void declare(Options& options) override {
        input_.declare(options, "IN");
        options.text("OUT", {}, outPath_, "The file to write, which may be IN itself").required = true;
        declareCaptures(options, dialect_);
        options.flag("--lidraughts", forLidraughts_,
                     "Write what the importer of lidraughts takes, drawings included");
    }

    ExitStatus run(Console& console) override {
        console.makeWayFor(outPath_);
        if (!input_.isAt(outPath_))
            return convert(console, nullptr);
        const PdnFileLock lock = orFail(PdnFileLock::acquire(outPath_));
        return convert(console, &lock);
    }

private:
    /// With a `lock`, the file is converted in place.
    ExitStatus convert(Console& console, const PdnFileLock* lock) {
        PdnFileWriter writer(outPath_, lock);
        const ExitStatus status = input_.read(console, [&](const PdnEntry& entry) {
            if (!entry.game)
                console.printJson(errorJson(entry.game.error()));
            writer.add(textToWrite(console, entry, forLidraughts_ ? PdnDialect::Lidraughts : dialect_),
                       static_cast<bool>(entry.game));
            return static_cast<bool>(writer.status());
        });
        using Copy = PdnFileWriter::Copy;
        const bool losesNothing = lock && input_.encoding() == Encoding::Utf8 && !forLidraughts_;
        commitGames(console, writer, losesNothing ? Copy::IfChanged : Copy::Always);
        console.printJson({{"games", input_.games()}, {"unreadable", input_.badGames()}});
        console.print("Wrote " + gameCount(input_.games()) + " to " + outPath_ + '.');
        if (input_.badGames() > 0)
            console.print(gameCount(input_.badGames()) + " could not be read, and went in unchanged.");
        return status;
    }

    PdnInput input_;
    QString outPath_;
    PdnDialect dialect_ = PdnDialect::Standard;
    bool forLidraughts_ = false;
};

} // namespace

Command pdnCommand() {
    return {.name = "pdn",
            .summary = "Check, convert and search files of games",
            .example = "pdn check games.pdn",
            .subcommands = {
                {.name = "check",
                 .summary = "Replay every game of a file and report the bad ones",
                 .example = "pdn check games.pdn --encoding KOI8-R",
                 .action = std::make_shared<PdnCheckAction>()},
                {.name = "convert",
                 .summary = "Rewrite a file as clean PDN 3.0 in UTF-8",
                 .example = "pdn convert old.pdn clean.pdn",
                 .details = "A game that cannot be read is reported, and copied as it is.",
                 .action = std::make_shared<PdnConvertAction>()},
                pdnFindCommand(),
            }};
}

} // namespace shashki
