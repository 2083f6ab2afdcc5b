#include "book/book_audit.h"
#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/input_files.h"
#include "cli/output_values.h"
#include "cli/text_table.h"
#include "wording/wording.h"

namespace shashki {
namespace {

ExitStatus runBookAudit(CommandLine& options) {
    QString path;
    AuditPlan plan;
    int threads = 1;
    options.text("FILE", {}, path, "The book").required = true;
    options.number("--positions", "N", plan.positions, {1, 400'000}, "The size of the sample");
    options.number("--nodes", "N", plan.nodes, {1, 1'000'000'000'000},
                   "The search of one position; ten times that on a main line");
    declareThreads(options, threads, "How many positions are searched at once");
    declareSeed(options, plan.seed, "Chooses the positions");
    Console& console = options.read();

    const SharedBook book = loadBook(path);
    const std::vector<AuditedMove> moves =
        auditBook(*book, plan, {.threads = threads},
                  [&](std::size_t done) { console.progress(withCommas(done) + " positions searched"); });
    if (moves.empty())
        return console.fail(path + ": The book has no searched position with a choice of moves.");

    TextTable table({{"Book"}, {"Score", Align::Right}, {"Better"}, {"Score", Align::Right}, {"Position"}});
    QJsonArray failed;
    for (const AuditedMove& each : moves) {
        if (!each.hasFailed())
            continue;
        const auto& [position, move, score, best, bestScore] = each;
        table.addRow({moveString(position, move), scoreText(score, position.toMove()),
                      moveString(position, best), scoreText(bestScore, position.toMove()),
                      fenString(position)});
        failed << QJsonObject{{"fen", fenString(position)},
                              {"move", moveString(position, move)},
                              {"score", scoreJson(score)},
                              {"best", moveString(position, best)},
                              {"best_score", scoreJson(bestScore)}};
    }
    console.printJson({{"positions", static_cast<qint64>(moves.size())}, {"failed", failed}});
    if (!failed.empty())
        console.print(table.text());
    console.print(withCommas(failed.size()) + " of " + withCommas(moves.size()) + " best moves failed.");
    return ExitStatus::Done;
}

} // namespace

Command bookAuditCommand() {
    return {.name = "audit",
            .summary = "Search a sample of a book's best moves again, and list those that fail",
            .example = "book audit mine.json --positions 20",
            .details = "A move fails if it loses more than 0.15 of a man.\n"
                       "Scores are in men and from White's side; in JSON, for the side to move.",
            .run = runBookAudit};
}

} // namespace shashki
