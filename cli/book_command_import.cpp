#include "book/book_file.h"
#include "book/book_import.h"
#include "cli/commands.h"
#include "cli/output_values.h"

#include <QFileInfo>

namespace shashki {
namespace {

class BookImportAction : public Action {
public:
    void declare(Options& options) override {
        options.text("FILE", {}, pdnPath_, "The games, as PDN").required = true;
        options.text("--out", "FILE", outPath_, "Where the book goes").required = true;
        options.number("--opening-plies", "N", options_.openingPlies, {0, 1000},
                       "How much of each game's beginning is taken");
        options.number("--ending-plies", "N", options_.endingPlies, {0, 1000},
                       "How much of its end is taken");
        options.number("--positions", "N", options_.maxPositions, {1, 500'000},
                       "Keep at most so many, the most played first");
    }

    ExitStatus run(Console& console) override {
        refuseIf(QFileInfo::exists(outPath_) && QFileInfo(outPath_) == QFileInfo(pdnPath_),
                 "--out would write over the games.");
        const ImportedBook imported = orFail(importBook(pdnPath_, options_, {}, [&](double share) {
            console.progress(QString("Reading games: %1%").arg(qRound(100 * share)));
        }));
        for (const PdnError& error : imported.errors)
            console.fail(pdnPath_ + ": " + describe(error));
        if (imported.unreadable > mostErrorsKept)
            console.fail(pdnPath_ + ": " + withCommas(imported.unreadable) +
                         " games are bad in all. \"pdn check\" names each.");
        if (imported.games == 0)
            return console.fail(pdnPath_ + ": There is no game to make a book of.");
        orFail(writeBook(outPath_, imported.book), outPath_);

        const std::size_t positions = imported.book.entries().size();
        console.printJson({{"games", imported.games},
                           {"unreadable", imported.unreadable},
                           {"positions", static_cast<qint64>(positions)},
                           {"left_out", static_cast<qint64>(imported.positionsLeftOut)}});
        console.print(outPath_ + " is written. Games: " + withCommas(imported.games) +
                      "; positions: " + withCommas(positions) + '.');
        if (imported.positionsLeftOut > 0)
            console.print("Rarer positions left out: " + withCommas(imported.positionsLeftOut) + '.');
        return imported.unreadable == 0 ? ExitStatus::Done : ExitStatus::BadInput;
    }

private:
    QString pdnPath_;
    QString outPath_;
    ImportOptions options_;
};

} // namespace

Command bookImportCommand() {
    return {.name = "import",
            .summary = "Make a book from a file of games",
            .example = "book import games.pdn --out mine.json",
            .details = "A game that cannot be read is reported and left out, and the book is still written.",
            .action = std::make_shared<BookImportAction>()};
}

} // namespace shashki
