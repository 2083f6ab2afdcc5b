#include "cli/commands.h"
#include "cli/output_values.h"
#include "cli/position_action.h"
#include "rules/move_generator.h"

#include <QElapsedTimer>

namespace shashki {
namespace {

class PerftAction : public PositionAction {
public:
    void declare(Options& options) override {
        options.number("--depth", "N", depth_, {0, 64}, "The length of the lines, in plies").required = true;
        PositionAction::declare(options);
    }

private:
    ExitStatus runFrom(const Line& line, Console& console) override {
        QElapsedTimer timer;
        timer.start();
        const std::uint64_t nodes = perft(line.position(), depth_);
        const qint64 ms = timer.elapsed();
        console.printJson({{"depth", depth_}, {"nodes", static_cast<qint64>(nodes)}, {"ms", ms}});
        console.print(QString("Depth %1: %2 nodes in %3 ms").arg(depth_).arg(withCommas(nodes)).arg(ms));
        return ExitStatus::Done;
    }

    int depth_ = 0;
};

} // namespace

Command perftCommand() {
    return {.name = "perft",
            .summary = "Count the lines of a given length, to check and time the move generator",
            .example = "perft --depth 9",
            .details = "One thread, no hashing. Two routes of one capture count as one move.",
            .action = std::make_shared<PerftAction>()};
}

} // namespace shashki
