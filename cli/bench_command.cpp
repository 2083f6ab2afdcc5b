#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/output_values.h"
#include "cli/text_table.h"
#include "rules/fen.h"
#include "search/engine.h"

namespace shashki {
namespace {

/// Quiet middlegames of 22 pieces down to 13.
constexpr std::array benchPositions{
    "W:Wc1,e1,g1,d2,f2,h2,a3,c3,e3,g3,d4:Ba5,g5,b6,d6,h6,a7,c7,e7,b8,d8,f8",
    "B:Wa1,c1,e1,b2,d2,h2,a3,c3,e3,f4,h4:Bc5,b6,d6,f6,h6,a7,c7,g7,d8,f8,h8",
    "W:Wc1,e1,d2,f2,h2,c3,e3,g3,b4,f4:Ba5,b6,d6,f6,h6,c7,e7,g7,d8,f8",
    "B:Wc1,e1,g1,b2,f2,a3,c3,e3,d4,h4:Ba5,b6,d6,f6,h6,a7,e7,b8,d8,f8",
    "W:Wc1,e1,f2,h2,a3,c3,e3,g3,d4:Ba5,g5,d6,f6,h6,c7,e7,b8,f8",
    "B:Wc1,g1,d2,f2,a3,c3,g3,f4,h4:Bc5,b6,d6,f6,h6,a7,e7,d8,f8",
    "W:We1,d2,f2,h2,a3,c3,e3,f4:Bh4,a5,c5,d6,f6,c7,g7,d8",
    "W:Wc1,f2,c3,e3,g3,d4,h4:Ba5,b6,d6,f6,h6,e7,f8",
};

ExitStatus runBench(CommandLine& options) {
    Variant variant = Variant::Russian;
    int depth = 27;
    EngineOptions settings{.hashMegabytes = 16};
    options.number("--depth", "D", depth, {1, maxSearchDepth}, "The depth of each search");
    declareThreads(options, settings.threads, "With more than one, the node count varies");
    declareVariant(options, variant);
    EvaluationOptions evaluation(options);
    Console& console = options.read();

    Engine engine(evaluation.appliedTo(settings));
    SearchInfo total;
    for (const char* fen : benchPositions) {
        console.progress(fen);
        engine.newGame();
        const SearchInfo info = engine.search(Line(*parseFen(fen, variant)), {.depth = depth});
        total.nodes += info.nodes;
        total.elapsed += info.elapsed;
    }

    const QString kernel = QString::fromUtf8(Engine::kernelName());
    const qint64 ms = std::chrono::floor<Milliseconds>(total.elapsed).count();
    console.printJson({{"nodes", static_cast<qint64>(total.nodes)},
                       {"nps", static_cast<qint64>(total.nodesPerSecond())},
                       {"ms", ms},
                       {"kernel", kernel}});
    TextTable table({{}, {.align = Align::Right}});
    table.addRow({"Nodes", withCommas(total.nodes)});
    table.addRow({"Time, ms", withCommas(ms)});
    table.addRow({"Nodes a second", withCommas(total.nodesPerSecond())});
    table.addRow({"Kernel", kernel});
    console.print(table.text());
    return ExitStatus::Done;
}

} // namespace

Command benchCommand() {
    return {.name = "bench",
            .summary = "Time the search on a fixed set of positions",
            .example = "bench",
            .details =
                "The node count is the same on every run and every processor, and changes only when the\n"
                "search or the network does. No endgame tables are used.",
            .run = runBench};
}

} // namespace shashki
