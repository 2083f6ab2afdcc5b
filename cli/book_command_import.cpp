#include "book/book_file.h"
#include "book/book_import.h"
#include "cli/commands.h"
#include "cli/output_values.h"

#include <QFileInfo>

namespace shashki {
namespace {

ExitStatus runBookImport(CommandLine& options) {
    QString pdnPath;
    QString outPath;
    ImportOptions plan;
    options.text("FILE", {}, pdnPath, "The games, as PDN").required = true;
    options.text("--out", "FILE", outPath, "Where the book goes").required = true;
    options.number("--opening-plies", "N", plan.openingPlies, {0, 1000},
                   "How much of each game's beginning is taken");
    options.number("--ending-plies", "N", plan.endingPlies, {0, 1000}, "How much of its end is taken");
    options.number("--positions", "N", plan.maxPositions, {1, 500'000},
                   "Keep at most so many, the most played first");
    Console& console = options.read();

    refuseIf(QFileInfo::exists(outPath) && QFileInfo(outPath) == QFileInfo(pdnPath),
             "--out would write over the games.");
    const ImportedBook imported = orFail(importBook(pdnPath, plan, {}, [&](double share) {
        console.progress(QString("Reading games: %1%").arg(qRound(100 * share)));
    }));
    for (const PdnError& error : imported.errors)
        console.fail(pdnPath + ": " + describe(error));
    if (imported.unreadable > mostErrorsKept)
        console.fail(pdnPath + ": " + withCommas(imported.unreadable) +
                     " games are bad in all. \"pdn check\" names each.");
    if (imported.games == 0)
        return console.fail(pdnPath + ": There is no game to make a book of.");
    orFail(writeBook(outPath, imported.book), outPath);

    const std::size_t positions = imported.book.entries().size();
    console.printJson({{"games", imported.games},
                       {"unreadable", imported.unreadable},
                       {"positions", static_cast<qint64>(positions)},
                       {"left_out", static_cast<qint64>(imported.positionsLeftOut)}});
    console.print(outPath + " is written. Games: " + withCommas(imported.games) +
                  "; positions: " + withCommas(positions) + '.');
    if (imported.positionsLeftOut > 0)
        console.print("Rarer positions left out: " + withCommas(imported.positionsLeftOut) + '.');
    return imported.unreadable == 0 ? ExitStatus::Done : ExitStatus::BadInput;
}

} // namespace

Command bookImportCommand() {
    return {.name = "import",
            .summary = "Make a book from a file of games",
            .example = "book import games.pdn --out mine.json",
            .details = "A game that cannot be read is reported and left out, and the book is still written.",
            .run = runBookImport};
}

} // namespace shashki
