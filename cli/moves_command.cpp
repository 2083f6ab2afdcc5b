#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/output_values.h"
#include "cli/text_table.h"
#include "rules/move_generator.h"
#include "wording/wording.h"

#include <map>

namespace shashki {
namespace {

ExitStatus runMoves(CommandLine& options) {
    PositionOptions given(options);
    Console& console = options.read();

    const Line line = given.line();
    const Position& position = line.position();
    std::map<QString, QString> fenAfter;
    for (const Move move : legalMoves(position))
        fenAfter[moveString(position, move)] = fenString(position.after(move));

    TextTable table({{"Move"}, {"Position after it"}});
    for (const auto& [move, fen] : fenAfter) {
        console.printJson({{"move", move}, {"fen", fen}});
        table.addRow({move, fen});
    }
    console.print(fenAfter.empty() ? describeEnd(EndReason::NoMoves, position) : table.text());
    return ExitStatus::Done;
}

} // namespace

Command movesCommand() {
    return {.name = "moves",
            .summary = "List the legal moves of a position",
            .example = "moves --fen W:WKa1:Bb2,f4",
            .run = runMoves};
}

} // namespace shashki
