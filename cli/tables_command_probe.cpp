#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/output_values.h"
#include "cli/text_table.h"
#include "cli/user_tables.h"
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
    const int pieces = position.pieceCount();
    if (pieces > maxTablePieces)
        return QString("Unknown: the tables end at %1 pieces, and this position has %2.")
            .arg(maxTablePieces)
            .arg(pieces);
    return "Unknown. To find out: " + buildCommand({pieces, position.variant()});
}

void printProbe(Console& console, const Position& position, const TableValue& value,
                const std::vector<TableMove>& moves) {
    QJsonArray list;
    TextTable table({{"Move"}, {"Result"}});
    for (const TableMove& each : moves) {
        QJsonObject entry = tableValueJson(each.value);
        entry["move"] = moveString(position, each.move);
        list.append(entry);
        table.addRow({moveString(position, each.move), tableValueText(each.value, position)});
    }
    QJsonObject object = tableValueJson(value);
    object["moves"] = list;
    console.printJson(object);
    console.print(sideName(position.toMove()) + " to move. " + tableValueText(value, position));
    if (!moves.empty())
        console.print("\n" + table.text());
}

ExitStatus runTablesProbe(CommandLine& options) {
    PositionOptions given(options);
    Console& console = options.read();

    const Line line = given.line();
    const Position& position = line.position();
    const std::shared_ptr<const Tables> tables = userTables(console, line.variant());
    const std::size_t knownDamage = tables->damage().size();
    const std::optional<TableValue> value = tables->probe(position);
    const std::optional<std::vector<TableMove>> moves = tables->moves(position);

    console.print(textBoard(position) + "\n");
    if (value && moves) {
        printProbe(console, position, *value, *moves);
        return ExitStatus::Done;
    }
    console.printJson({{"result", "unknown"}, {"moves", QJsonArray()}});
    console.print(whyUncovered(position));
    const std::vector<TableDamage> damage = tables->damage();
    if (damage.size() > knownDamage)
        noteTableDamage(console, damage);
    return damage.empty() || position.pieceCount() > maxTablePieces ? ExitStatus::Done : ExitStatus::BadInput;
}

} // namespace

Command tablesProbeCommand() {
    return {.name = "probe",
            .summary = "Look up a position and each of its moves",
            .example = "tables probe --fen W:Wa1,e1,e3:BKg1",
            .details = "The results are theoretical: they leave aside the move counts that draw a game.",
            .run = runTablesProbe};
}

} // namespace shashki
