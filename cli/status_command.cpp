#include "cli/commands.h"
#include "cli/output_values.h"
#include "cli/position_action.h"
#include "cli/rulings.h"
#include "cli/text_board.h"
#include "rules/move_generator.h"
#include "wording/wording.h"

namespace shashki {
namespace {

class StatusAction : public PositionAction {
public:
    void declare(Options& options) override {
        PositionAction::declare(options);
        declareDrawRules(options, rules_);
    }

private:
    ExitStatus runFrom(const Line& line, Console& console) override {
        const Ruling ruling = rulingOn(line, rules_, console);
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
            showOpenGame(line, console);
        return ExitStatus::Done;
    }

    void showOpenGame(const Line& line, Console& console) const {
        const Position& position = line.position();
        console.print(sideName(position.toMove()) +
                      (mustCapture(position) ? " to move, and must capture." : " to move."));
        if (line.occurrences() == 2)
            console.print("The position stands for the second time.");
        for (const DrawCount& count : runningCounts(position, line.counters(), rules_)) {
            if (count.pliesLeft > 0)
                console.print(QString("Plies to a draw%1: %2 (%3).")
                                  .arg(count.sparesWins ? ", if there is no win" : "")
                                  .arg(count.pliesLeft)
                                  .arg(reasonPhrase(count.reason)));
        }
    }

    DrawRules rules_ = DrawRules::Standard;
};

} // namespace

Command statusCommand() {
    return {.name = "status",
            .summary = "Show a position, and whether the game is over and why",
            .example = "status --fen W:WKe3:Bh2 --moves e3-g1",
            .action = std::make_shared<StatusAction>()};
}

} // namespace shashki
