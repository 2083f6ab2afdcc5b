#include "bases/packed_line.h"
#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/pdn_files.h"
#include "cli/text_table.h"
#include "pdn/tag_values.h"
#include "rules/typed_text.h"
#include "wording/wording.h"

namespace shashki {
namespace {

QStringList commaList(const QString& text) {
    return QString::fromStdString(plainSpelling(text.toStdString())).split(',');
}

std::optional<SquareSet> squaresIn(const QString& text) {
    SquareSet squares;
    for (const QString& name : commaList(text)) {
        const std::optional<Square> square = name.size() == 2 && name[0].isLetter()
                                                 ? squareAt(name[0].unicode() - 'a', name[1].unicode() - '1')
                                                 : squareFromNumber(name.toInt());
        if (!square)
            return std::nullopt;
        squares |= SquareSet(*square);
    }
    return squares;
}

std::optional<PieceCounts> countsIn(const QString& text) {
    const QStringList words = commaList(text);
    std::vector<int> counts;
    for (const QString& word : words)
        if (const std::optional<int> count = numberWithin<int>(word, {0, maxPiecesPerSide}))
            counts.push_back(*count);
    if (words.size() != 4 || counts.size() != 4)
        return std::nullopt;
    return PieceCounts{{{counts[0], counts[2]}}, {{counts[1], counts[3]}}};
}

/// A file may have millions of games that fit, so they are printed a table at a time.
class FoundGames {
public:
    explicit FoundGames(Console& console) : console_(console) {}

    void add(const QString& path, const PdnEntry& entry, int ply) {
        console_.printJson({{"file", path}, {"game", entry.number}, {"ply", ply}});
        if (!console_.json())
            table_.addRow(
                {path, QString::number(entry.number), QString::number(ply), playersOf(entry.game->tags)});
        if (++count_ % rowsAtOnce == 0)
            console_.print(std::exchange(table_, emptyTable()).text());
    }

    void finish() {
        if (count_ == 0 || count_ % rowsAtOnce != 0)
            console_.print(count_ == 0 ? "No game fits." : table_.text());
    }

private:
    static constexpr int rowsAtOnce = 10'000;

    static TextTable emptyTable() {
        return TextTable({{"File"}, {"Game", Align::Right}, {"Ply", Align::Right}, {"Players"}});
    }

    Console& console_;
    TextTable table_ = emptyTable();
    int count_ = 0;
};

ExitStatus runPdnFind(CommandLine& options) {
    QStringList paths;
    PdnInput input;
    std::optional<QString> fen;
    std::optional<QString> pattern;
    PositionQuery query;
    Variant variant = Variant::Russian;
    options.texts("FILE", {}, paths, "PDN files").required = true;
    options.text("--fen", "FEN", fen, "This very position, with its side to move");
    options.text("--pattern", "FEN", pattern,
                 "Pieces that must stand, whatever else does and whoever is to move");
    options.parsed("--empty", "SQUARES", query.empty, squaresIn,
                   "dark squares with commas between them, such as a1,b2",
                   "Squares that must be empty, such as a1,b2");
    options.parsed("--material", "COUNTS", query.material, countsIn,
                   "White's men and kings and then Black's, such as 4,0,3,1",
                   "White's men and kings, then Black's, such as 4,0,3,1");
    options.flag("--either-colour", query.eitherColour,
                 "Also try the board turned round, with the colours exchanged");
    declareVariant(options, variant);
    input.declareEncoding(options);
    Console& console = options.read();

    if (fen)
        query.exact = orFail(parseFen(fen->toStdString()), "--fen");
    if (pattern)
        query.pattern = orFail(readFen(pattern->toStdString()), "--pattern").position;
    if (const SquareSet both = query.empty & query.pattern.occupied(); both.any())
        throw CommandError(
            QString("Square %1 is both in --pattern and in --empty.").arg(nameOf(both.first()).c_str()),
            ExitStatus::WrongUsage);

    query.variant = variant;
    const PositionSearch search(query);
    input.dropOversizedText();
    FoundGames found(console);
    bool hasLooked = false;
    ExitStatus status = ExitStatus::Done;
    for (const QString& path : std::as_const(paths)) {
        const auto look = [&](const PdnEntry& entry) {
            hasLooked = true;
            if (!entry.game)
                return true;
            const std::string line = PackedLine::pack(entry.game->tree.mainLine());
            if (const std::optional<PackedLine::Cursor> visit = search.find(PackedLine(line)))
                found.add(path, entry, visit->ply());
            return true;
        };
        status = std::max(status, console.survive([&] { return input.forFile(path).read(console, look); }));
    }
    if (hasLooked)
        found.finish();
    return status;
}

} // namespace

Command pdnFindCommand() {
    return {.name = "find",
            .summary = "Find the games that reach a position, a structure or a balance of material",
            .example = "pdn find games.pdn --pattern W:Wc5:Ba5 --empty b6 --either-colour",
            .details = "All that is given has to hold in one position of the main line. Ply 0 is the start.",
            .run = runPdnFind};
}

} // namespace shashki
