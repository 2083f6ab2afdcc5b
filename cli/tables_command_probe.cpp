#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/output_values.h"
#include "cli/text_table.h"
#include "cli/user_tables.h"
#include "platform/interrupt.h"
#include "search/table_probe.h"
#include "wording/wording.h"

namespace shashki {
namespace {

QString tableResultName(TableResult result) {
    if (result == TableResult::Draw)
        return "draw";
    return result == TableResult::Win ? "win" : "loss";
}

QJsonObject tableValueJson(const TableValue& value) {
    QJsonObject object{{"result", tableResultName(value.result)}};
    if (value.plies)
        object["plies"] = *value.plies;
    return object;
}

QString tableValueText(const TableValue& value, const Position& position) {
    if (value.result == TableResult::Draw)
        return "Draw";
    if (value.plies == 0)
        return describeEnd(EndReason::NoMoves, position);
    return scoreText(scoreOf(value), position.toMove());
}

QString whyUncovered(const Position& position) {
    if (!isTableEnding(position.own().count(), position.enemy().count()))
        return QString("Unknown: the tables end at five against two and four against four, and this is %1 "
                       "against %2.")
            .arg(position.own().count())
            .arg(position.enemy().count());
    return "Unknown. To find out: " + buildCommand({position.pieceCount(), position.variant()});
}

/// `line` is what the draw rules make of `value`.
QJsonObject probedJson(const TableValue& value, const ScoredLine& line) {
    QJsonObject object = tableValueJson(value);
    if (line.inTheory)
        object["theoretical"] = true;
    if (line.progressPlies)
        object["progress"] = *line.progressPlies;
    return object;
}

QString probedText(const TableValue& value, const ScoredLine& line, const Position& position) {
    return line.inTheory ? "Draw by the rules; in theory " + tableValueText(value, position)
                         : tableValueText(value, position);
}

/// `lines` has one for each of `moves`, best first under the draw rules.
void printProbe(Console& console, const Position& position, const TableValue& value,
                const std::vector<TableMove>& moves, const std::vector<ScoredLine>& lines) {
    QJsonArray list;
    TextTable table({{"Move"}, {"Result"}, {"Progress in", Align::Right}});
    for (const ScoredLine& line : lines) {
        const TableMove& each = *std::ranges::find(moves, line.moves.front(), &TableMove::move);
        QJsonObject entry = probedJson(each.value, line);
        entry["move"] = moveString(position, each.move);
        list.append(entry);
        table.addRow({moveString(position, each.move), probedText(each.value, line, position),
                      line.progressPlies ? QString::number(movesToWin(*line.progressPlies)) : QString()});
    }
    const ScoredLine best = lines.empty() ? ScoredLine() : lines.front();
    QJsonObject object = probedJson(value, best);
    object["moves"] = list;
    console.printJson(object);
    console.print(sideName(position.toMove()) + " to move. " + probedText(value, best, position));
    if (!moves.empty())
        console.print("\n" + table.text());
}

ExitStatus runTablesProbe(CommandLine& options) {
    PositionOptions given(options);
    SearchLimits limits{.depth = 1, .lines = MoveList::capacity};
    declareDrawRules(options, limits.drawRules);
    Console& console = options.read();

    const Line line = given.line();
    const Position& position = line.position();
    const std::shared_ptr<const Tables> tables = userTables(console, line.variant());
    const std::size_t knownDamage = tables->damage().size();
    const std::optional<TableValue> value = tables->probe(position);
    const std::optional<std::vector<TableMove>> moves = tables->moves(position);

    console.print(textBoard(position) + "\n");
    if (value && moves) {
        Engine engine({.hashMegabytes = 0, .tables = tables});
        printProbe(console, position, *value, *moves, engine.search(line, limits, interruptToken()).lines);
        return ExitStatus::Done;
    }
    console.printJson({{"result", "unknown"}, {"moves", QJsonArray()}});
    console.print(whyUncovered(position));
    const std::vector<TableDamage> damage = tables->damage();
    if (damage.size() > knownDamage)
        noteTableDamage(console, damage);
    const bool isBeyond = !isTableEnding(position.own().count(), position.enemy().count());
    return damage.empty() || isBeyond ? ExitStatus::Done : ExitStatus::BadInput;
}

} // namespace

Command tablesProbeCommand() {
    return {.name = "probe",
            .summary = "Look up a position and each of its moves",
            .example = "tables probe --fen W:Wa1,e1,e3:BKg1",
            .details =
                "A win that the draw rules do not allow after these moves is shown as a draw, and a win in "
                "theory.\n"
                "\"Progress in\" counts the moves until the winner has forced a capture or a move of a man.",
            .run = runTablesProbe};
}

} // namespace shashki
