#include "book/official_ballots.h"
#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/input_files.h"
#include "cli/output_values.h"
#include "cli/text_table.h"
#include "wording/wording.h"

namespace shashki {
namespace {

QJsonValue nameJson(const QString& name) {
    return name.isEmpty() ? QJsonValue() : name;
}

QJsonObject bookPositionJson(const BookSet& books, const Position& position) {
    QJsonArray moves;
    for (const auto& [move, score, tally] : books.moves(position))
        moves << QJsonObject{{"move", moveString(position, move)},
                             {"score", score ? scoreJson(*score) : QJsonValue()},
                             {"games", tally.games},
                             {"white", tally.whiteWins},
                             {"draws", tally.draws},
                             {"black", tally.blackWins},
                             {"name", nameJson(books.name(position.after(move)).text())}};
    const Bilingual name = books.name(position);
    return {{"name", nameJson(name.text())}, {"name_ru", nameJson(name.ru)}, {"moves", moves}};
}

QString bookPositionText(const BookSet& books, const Position& position) {
    TextTable table({{"Move"},
                     {"Score", Align::Right},
                     {"Games", Align::Right},
                     {"1-0", Align::Right},
                     {"Draws", Align::Right},
                     {"0-1", Align::Right},
                     {"Leads to"}});
    const auto count = [](int number) { return number == 0 ? QString() : withCommas(number); };
    const std::vector<BookMove> moves = books.moves(position);
    for (const auto& [move, score, tally] : moves)
        table.addRow({moveString(position, move), score ? scoreText(*score, position.toMove()) : QString(),
                      count(tally.games), count(tally.whiteWins), count(tally.draws), count(tally.blackWins),
                      books.name(position.after(move)).text()});
    const QString body = moves.empty() ? "The book has no moves here." : table.text();
    return (books.name(position).text() + "\n\n" + body).trimmed();
}

ExitStatus runBookShow(CommandLine& options) {
    std::optional<QString> path;
    PositionOptions given(options);
    options.text("--book", "FILE", path, "This book instead of the built-in ones");
    Console& console = options.read();

    const Line line = given.line();
    const BookSet books = path ? BookSet{.own = loadBook(*path)} : shippedBooks();
    console.printJson(bookPositionJson(books, line.position()));
    console.print(bookPositionText(books, line.position()));
    return ExitStatus::Done;
}

ExitStatus runBookCheck(CommandLine& options) {
    QString path;
    options.text("FILE", {}, path, "The book").required = true;
    Console& console = options.read();

    const SharedBook book = loadBook(path);
    const std::vector<Lesson>& lessons = book->lessons;
    const auto positions = std::ssize(book->entries()) + std::ssize(lessons);
    const auto named = std::ssize(book->named()) + std::ranges::count_if(lessons, [](const Lesson& lesson) {
                           return !lesson.name.isEmpty();
                       });
    console.printJson({{"positions", static_cast<qint64>(positions)}, {"named", static_cast<qint64>(named)}});
    console.print("The book is good. Positions: " + withCommas(positions) + "; named: " + withCommas(named) +
                  '.');
    return ExitStatus::Done;
}

ExitStatus runBookBallots(CommandLine& options) {
    Variant variant = Variant::Russian;
    declareVariant(options, variant);
    Console& console = options.read();

    TextTable text({{"Table"}, {"Number"}, {"Book", Align::Right}, {"Brazilian"}, {"Position"}});
    for (const OfficialTable table : officialTables) {
        for (const Ballot& ballot : officialBallots(table, variant)) {
            const Position& position = ballot.line.position();
            const std::optional<Score> score = shippedBooks().score(position);
            console.printJson(
                {{"table", tableName(table)},
                 {"number", ballot.number},
                 {"fen", fenString(position)},
                 {"moves", movesToJson(ballot.line.start(), ballot.line.moves())},
                 {"score", score ? scoreJson(*score) : QJsonValue()},
                 {"brazilian", ballot.isBrazilian ? QJsonValue(*ballot.isBrazilian) : QJsonValue()}});
            const QString brazilian = ballot.isBrazilian.value_or(false) ? "yes" : "no";
            text.addRow({tableName(table), ballot.number,
                         score ? scoreText(*score, position.toMove()) : QString(),
                         ballot.isBrazilian ? brazilian : "", fenString(position)});
        }
    }
    console.print(text.text());
    return ExitStatus::Done;
}

} // namespace

Command bookCommand() {
    return {.name = "book",
            .summary = "Look into, check and make books of openings and endings",
            .example = "book show --moves \"c3-d4 d6-c5\"",
            .subcommands = {
                {.name = "show",
                 .summary = "Give a position's name and its moves in the book",
                 .example = "book show --moves \"c3-d4 d6-c5\"",
                 .details = "Scores are in men and from White's side; in JSON, for the side to move.",
                 .run = runBookShow},
                {.name = "check",
                 .summary = "Read a book and report each bad entry",
                 .example = "book check mine.json",
                 .run = runBookCheck},
                {.name = "ballots",
                 .summary = "List the FMJD's and the IDF's ballots, with the book's score of each",
                 .example = "book ballots",
                 .run = runBookBallots},
                bookImportCommand(),
                bookGrowCommand(),
                bookAuditCommand(),
            }};
}

} // namespace shashki
