#include "cli/commands.h"
#include "cli/output_values.h"
#include "cli/position_action.h"
#include "cli/text_table.h"
#include "rules/move_generator.h"
#include "wording/wording.h"

#include <map>

namespace shashki {
namespace {

class MovesAction : public PositionAction {
    ExitStatus runFrom(const Line& line, Console& console) override {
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
};

} // namespace

Command movesCommand() {
    return {.name = "moves",
            .summary = "List the legal moves of a position",
            .example = "moves --fen W:WKa1:Bb2,f4",
            .action = std::make_shared<MovesAction>()};
}

} // namespace shashki
