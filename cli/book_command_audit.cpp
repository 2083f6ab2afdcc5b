#include "book/book_audit.h"
#include "cli/commands.h"
#include "cli/engine_options.h"
#include "cli/input_files.h"
#include "cli/output_values.h"
#include "cli/text_table.h"
#include "wording/wording.h"

namespace shashki {
namespace {

class BookAuditAction : public Action {
public:
    void declare(Options& options) override {
        options.text("FILE", {}, path_, "The book").required = true;
        options.number("--positions", "N", plan_.positions, {1, 400'000}, "The size of the sample");
        options.number("--nodes", "N", plan_.nodes, {1, 1'000'000'000'000},
                       "The search of one position; ten times that on a main line");
        declareThreads(options, threads_, "How many positions are searched at once");
        options.number("--seed", "N", plan_.seed, seedBounds, "Chooses the positions");
    }

    ExitStatus run(Console& console) override {
        const SharedBook book = loadBook(path_);
        const std::vector<AuditedMove> moves =
            auditBook(*book, plan_, {.threads = threads_},
                      [&](std::size_t done) { console.progress(withCommas(done) + " positions searched"); });
        if (moves.empty())
            return console.fail(path_ + ": The book has no searched position with a choice of moves.");

        constexpr auto right = TextTable::Align::Right;
        TextTable table({{"Book"}, {"Score", right}, {"Better"}, {"Score", right}, {"Position"}});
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

private:
    QString path_;
    AuditPlan plan_;
    int threads_ = 1;
};

} // namespace

Command bookAuditCommand() {
    return {.name = "audit",
            .summary = "Search a sample of a book's best moves again, and list those that fail",
            .example = "book audit mine.json --positions 20",
            .details = "A move fails if it loses more than 0.15 of a man.\n"
                       "Scores are in men and from White's side; in JSON, for the side to move.",
            .action = std::make_shared<BookAuditAction>()};
}

} // namespace shashki
