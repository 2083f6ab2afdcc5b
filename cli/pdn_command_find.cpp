#include "bases/packed_line.h"
#include "cli/commands.h"
#include "cli/pdn_input.h"
#include "cli/rulings.h"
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
constexpr int rowsAtOnce = 10'000;

TextTable foundTable() {
    return TextTable(
        {{"File"}, {"Game", TextTable::Align::Right}, {"Ply", TextTable::Align::Right}, {"Players"}});
}

class PdnFindAction : public Action {
public:
    void declare(Options& options) override {
        options.texts("FILE", {}, paths_, "PDN files").required = true;
        options.text("--fen", "FEN", fen_, "This very position, with its side to move");
        options.text("--pattern", "FEN", pattern_,
                     "Pieces that must stand, whatever else does and whoever is to move");
        options.add(
            {"--empty", "SQUARES", "Squares that must be empty, such as a1,b2",
             storeParsed(query_.empty, squaresIn, "dark squares with commas between them, such as a1,b2")});
        options.add({"--material", "COUNTS", "White's men and kings, then Black's, such as 4,0,3,1",
                     storeParsed(query_.material, countsIn,
                                 "White's men and kings and then Black's, such as 4,0,3,1")});
        options.flag("--either-colour", query_.eitherColour,
                     "Also try the board turned round, with the colours exchanged");
        declareVariant(options, variant_);
        input_.declareEncoding(options);
    }

    ExitStatus run(Console& console) override {
        if (fen_)
            query_.exact = orFail(parseFen(fen_->toStdString()), "--fen");
        if (pattern_)
            query_.pattern = orFail(readFen(pattern_->toStdString()), "--pattern").position;
        if (const SquareSet both = query_.empty & query_.pattern.occupied(); both.any())
            throw CommandError(
                QString("Square %1 is both in --pattern and in --empty.").arg(nameOf(both.first()).c_str()),
                ExitStatus::WrongUsage);

        query_.variant = variant_;
        const PositionSearch search(query_);
        input_.dropOversizedText();
        ExitStatus status = ExitStatus::Done;
        for (const QString& path : std::as_const(paths_)) {
            const auto look = [&](const PdnEntry& entry) {
                if (entry.game)
                    lookAt(console, search, path, entry.number, *entry.game);
                return true;
            };
            status =
                std::max(status, console.survive([&] { return input_.forFile(path).read(console, look); }));
        }
        if (found_ == 0 || found_ % rowsAtOnce != 0)
            console.print(found_ == 0 ? "No game fits." : table_.text());
        return status;
    }

private:
    void lookAt(Console& console, const PositionSearch& search, const QString& path, int number,
                const GameRecord& game) {
        const std::string line = PackedLine::pack(game.tree.mainLine());
        const std::optional<PackedLine::Cursor> visit = search.find(PackedLine(line));
        if (!visit)
            return;
        ++found_;
        console.printJson({{"file", path}, {"game", number}, {"ply", visit->ply()}});
        if (!console.json())
            table_.addRow(
                {path, QString::number(number), QString::number(visit->ply()), playersOf(game.tags)});
        if (found_ % rowsAtOnce == 0)
            console.print(std::exchange(table_, foundTable()).text());
    }

    QStringList paths_;
    PdnInput input_;
    std::optional<QString> fen_;
    std::optional<QString> pattern_;
    PositionQuery query_;
    Variant variant_ = Variant::Russian;
    int found_ = 0;
    TextTable table_ = foundTable();
};

} // namespace

Command pdnFindCommand() {
    return {.name = "find",
            .summary = "Find the games that reach a position, a structure or a balance of material",
            .example = "pdn find games.pdn --pattern W:Wc5:Ba5 --empty b6 --either-colour",
            .details = "All that is given has to hold in one position of the main line. Ply 0 is the start.",
            .action = std::make_shared<PdnFindAction>()};
}

} // namespace shashki
