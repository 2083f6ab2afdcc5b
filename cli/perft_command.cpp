#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/output_values.h"
#include "rules/move_generator.h"

#include <QElapsedTimer>

namespace shashki {
namespace {

ExitStatus runPerft(CommandLine& options) {
    int depth = 0;
    options.number("--depth", "N", depth, {0, 64}, "The length of the lines, in plies").required = true;
    PositionOptions given(options);
    Console& console = options.read();

    const Line line = given.line();
    QElapsedTimer timer;
    timer.start();
    const std::uint64_t nodes = perft(line.position(), depth);
    const qint64 ms = timer.elapsed();
    console.printJson({{"depth", depth}, {"nodes", static_cast<qint64>(nodes)}, {"ms", ms}});
    console.print(QString("Depth %1: %2 nodes in %3 ms").arg(depth).arg(withCommas(nodes)).arg(ms));
    return ExitStatus::Done;
}

} // namespace

Command perftCommand() {
    return {.name = "perft",
            .summary = "Count the lines of a given length, to check and time the move generator",
            .example = "perft --depth 9",
            .details = "One thread, no hashing. Two routes of one capture count as one move.",
            .run = runPerft};
}

} // namespace shashki
