#include "book/official_ballots.h"
#include "cli/commands.h"
#include "cli/input_files.h"
#include "cli/output_values.h"
#include "cli/position_action.h"
#include "cli/rulings.h"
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
    constexpr auto right = TextTable::Align::Right;
    TextTable table({{"Move"},
                     {"Score", right},
                     {"Games", right},
                     {"1-0", right},
                     {"Draws", right},
                     {"0-1", right},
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

class BookShowAction : public PositionAction {
public:
    void declare(Options& options) override {
        PositionAction::declare(options);
        options.text("--book", "FILE", path_, "This book instead of the built-in ones");
    }

private:
    ExitStatus runFrom(const Line& line, Console& console) override {
        const BookSet books = path_ ? BookSet{.own = loadBook(*path_)} : shippedBooksAt(line.position());
        console.printJson(bookPositionJson(books, line.position()));
        console.print(bookPositionText(books, line.position()));
        return ExitStatus::Done;
    }

    std::optional<QString> path_;
};

class BookCheckAction : public Action {
public:
    void declare(Options& options) override { options.text("FILE", {}, path_, "The book").required = true; }

    ExitStatus run(Console& console) override {
        const SharedBook book = loadBook(path_);
        const std::vector<Lesson>& lessons = book->lessons;
        const auto positions = std::ssize(book->entries()) + std::ssize(lessons);
        const auto named =
            std::ssize(book->named()) +
            std::ranges::count_if(lessons, [](const Lesson& lesson) { return !lesson.name.isEmpty(); });
        console.printJson(
            {{"positions", static_cast<qint64>(positions)}, {"named", static_cast<qint64>(named)}});
        console.print("The book is good. Positions: " + withCommas(positions) +
                      "; named: " + withCommas(named) + '.');
        return ExitStatus::Done;
    }

private:
    QString path_;
};

class BookBallotsAction : public Action {
public:
    void declare(Options& options) override { declareVariant(options, variant_); }

    ExitStatus run(Console& console) override {
        TextTable text(
            {{"Table"}, {"Number"}, {"Book", TextTable::Align::Right}, {"Brazilian"}, {"Position"}});
        for (const OfficialTable table : officialTables) {
            for (const Ballot& ballot : officialBallots(table, variant_)) {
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

private:
    Variant variant_ = Variant::Russian;
};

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
                 .action = std::make_shared<BookShowAction>()},
                {.name = "check",
                 .summary = "Read a book and report each bad entry",
                 .example = "book check mine.json",
                 .action = std::make_shared<BookCheckAction>()},
                {.name = "ballots",
                 .summary = "List the FMJD's and the IDF's ballots, with the book's score of each",
                 .example = "book ballots",
                 .action = std::make_shared<BookBallotsAction>()},
                bookImportCommand(),
                bookGrowCommand(),
                bookAuditCommand(),
            }};
}

} // namespace shashki
