#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/output_values.h"
#include "cli/user_tables.h"
#include "game/arbiter.h"
#include "rules/move_generator.h"
#include "wording/wording.h"

namespace shashki {
namespace {

void showOpenGame(const Line& line, DrawRules rules, Console& console) {
    const Position& position = line.position();
    console.print(sideName(position.toMove()) +
                  (mustCapture(position) ? " to move, and must capture." : " to move."));
    if (line.occurrences() == 2)
        console.print("The position stands for the second time.");
    for (const DrawCount& count : runningCounts(position, line.counters(), rules)) {
        if (count.pliesLeft > 0)
            console.print(QString("Plies to a draw%1: %2 (%3).")
                              .arg(count.sparesWins ? ", if there is no win" : "")
                              .arg(count.pliesLeft)
                              .arg(reasonPhrase(count.reason)));
    }
}

ExitStatus runStatus(CommandLine& options) {
    DrawRules rules = DrawRules::Standard;
    PositionOptions given(options);
    declareDrawRules(options, rules);
    Console& console = options.read();

    const Line line = given.line();
    Ruling ruling = arbitrate(line, rules, nullptr);
    // The tables are opened only if the ruling takes them.
    if (ruling.waitsForTables)
        ruling = arbitrate(line, rules, userTables(console, line.variant()).get());
    if (ruling.waitsForTables)
        return console.fail("The ruling takes the four-piece endgame tables, which could not be built.");

    const Position& position = line.position();
    console.printJson({{"fen", fenString(position)},
                       {"result", resultString(ruling.result)},
                       {"reason", reasonWord(ruling.reason)}});
    console.print(textBoard(position) + "\n\n" + fenString(position));
    if (ruling.isOver())
        console.print(resultString(ruling.result) + "  " + describeEnd(ruling.reason, position));
    else
        showOpenGame(line, rules, console);
    return ExitStatus::Done;
}

} // namespace

Command statusCommand() {
    return {.name = "status",
            .summary = "Show a position, and whether the game is over and why",
            .example = "status --fen W:WKe3:Bh2 --moves e3-g1",
            .run = runStatus};
}

} // namespace shashki
