#include "book/book_file.h"
#include "book/book_grower.h"
#include "book/book_recheck.h"
#include "cli/commands.h"
#include "cli/engine_options.h"
#include "cli/input_files.h"
#include "cli/output_values.h"
#include "cli/rulings.h"
#include "platform/interrupt.h"
#include "storage/whole_file.h"
#include "wording/line_text.h"

#include <QDeadlineTimer>
#include <QFile>

namespace shashki {
namespace {

/// Each line is the Russian name, the English name and the moves, with tabs between them.
void nameOpenings(Book& book, const QString& path, Variant variant) {
    const auto bytes = readWholeFile(path, qint64{16} << 20);
    if (!bytes)
        throw CommandError(path + ": " +
                           (bytes.error().isTooLarge ? "The file is larger than the limit of 16 MiB."
                                                     : bytes.error().cause));
    int number = 0;
    for (const QString& text : QString::fromUtf8(*bytes).split('\n')) {
        const QString place = path + QString(", line %1").arg(++number);
        if (text.trimmed().isEmpty() || text.startsWith('#') || text.startsWith("ru\ten\t"))
            continue;
        const QStringList cells = text.split('\t');
        if (cells.size() != 3)
            throw CommandError(place + ": Two names and the moves are expected, with tabs between them.");
        nameOpening(book, orFail(parseLine(Position::start(variant), cells[2]), place), {cells[0], cells[1]});
    }
}

class BookGrowAction : public Action {
public:
    void declare(Options& options) override {
        options.text("--out", "FILE", path_, "The book, which need not exist yet").required = true;
        options.number("--positions", "N", plan_.positions, {1, 400'000}, "How many it should hold");
        options.number("--movetime", "MS", moveTimeMs_, {1, INT32_MAX}, "The search of one position");
        options.number("--nodes", "N", plan_.limits.nodes, {1, 1'000'000'000'000},
                       "The same in nodes, instead");
        declareThreads(options, threads_, "How many positions are searched at once");
        declareVariant(options, variant_);
        options.flag("--theory", theory_, "Long, well-searched lines from each name and official ballot");
        options.number("--recheck", "N", recheckNodes_, {1000, 1'000'000'000'000},
                       "First search the doubtful best moves again, for so many nodes");
        options.text("--names", "FILE", namesPath_, "Openings to name and cover: Russian, English, moves");
    }

    ExitStatus run(Console& console) override {
        Book book = QFile::exists(path_) ? *loadBook(path_) : Book();
        if (namesPath_)
            nameOpenings(book, *namesPath_, variant_);
        grow(book, console);
        orFail(writeBook(path_, book), path_);
        console.printJson({{"positions", static_cast<qint64>(book.entries().size())}});
        console.print(path_ + " holds " + withCommas(book.entries().size()) + " positions.");
        return ExitStatus::Done;
    }

private:
    void grow(Book& book, Console& console) {
        constexpr std::chrono::seconds saveEvery(30);
        std::stop_source stop;
        const std::stop_callback onInterrupt(interruptToken(), [&] { stop.request_stop(); });
        QDeadlineTimer nextSave(0);
        plan_.limits.moveTime = plan_.limits.nodes ? std::nullopt : std::optional(Milliseconds(moveTimeMs_));
        plan_.roots = theory_ ? theoryRoots(book, variant_) : openingRoots(book, variant_);
        const Workers workers{.threads = threads_, .stop = stop.get_token()};
        const auto report = [&](const QString& rest, std::size_t done) {
            console.progress(withCommas(done) + rest);
            if (!nextSave.hasExpired())
                return;
            if (!writeBook(path_, book))
                stop.request_stop();
            nextSave.setRemainingTime(saveEvery);
        };
        if (recheckNodes_)
            recheckBook(book, *recheckNodes_, workers, std::bind_front(report, " positions checked again"));
        growBook(book, plan_, workers,
                 std::bind_front(report, " of " + withCommas(plan_.positions) + " positions"));
    }

    QString path_;
    std::optional<QString> namesPath_;
    GrowthPlan plan_;
    std::optional<std::uint64_t> recheckNodes_;
    int moveTimeMs_ = 100;
    Variant variant_ = Variant::Russian;
    int threads_ = 1;
    bool theory_ = false;
};

} // namespace

Command bookGrowCommand() {
    return {.name = "grow",
            .summary = "Build an opening book by search, or extend one",
            .example = "book grow --out opening.json --positions 1000",
            .details =
                "The first two plies and the named lines are always covered, whatever --positions says.\n"
                "The book is saved twice a minute and at Ctrl+C; the same command goes on from there.",
            .action = std::make_shared<BookGrowAction>()};
}

} // namespace shashki
