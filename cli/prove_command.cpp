#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/output_values.h"
#include "cli/user_tables.h"
#include "platform/cpu.h"
#include "platform/interrupt.h"
#include "proof/prover.h"
#include "wording/proof_wording.h"

namespace shashki {
namespace {

QString boundWord(TableResult result) {
    return std::array{"loss", "draw", "win"}[static_cast<std::size_t>(result)];
}

QJsonObject proofJson(const Position& position, const ProofInfo& info) {
    const ResultBounds& bounds = info.bounds;
    return {{"atLeast", boundWord(bounds.atLeast)},
            {"atMost", boundWord(bounds.atMost)},
            {"result", bounds.isExact() ? boundWord(bounds.atLeast) : "unknown"},
            {"move", bounds.move ? QJsonValue(moveString(position, *bounds.move)) : QJsonValue()},
            {"positions", static_cast<qint64>(info.nodes)},
            {"proofSize", static_cast<qint64>(info.proofSize)},
            {"ms", static_cast<qint64>(info.elapsed.count())}};
}

QString proofText(const Position& position, const ProofInfo& info) {
    const ResultBounds& bounds = info.bounds;
    QString text = bounds.isEmpty() ? "Nothing is proven." : provenText(bounds, position.toMove()) + '.';
    if (bounds.move)
        text += QString(bounds.atLeast == TableResult::Win ? " %1 wins." : " %1 holds.")
                    .arg(moveString(position, *bounds.move));
    text +=
        QString("\nPositions: %1 looked at in %2 ms").arg(withCommas(info.nodes)).arg(info.elapsed.count());
    return text + (info.proofSize > 0 ? QString(", %1 in the proof.").arg(withCommas(info.proofSize)) : ".");
}

ExitStatus runProve(CommandLine& options) {
    ProofLimits limits;
    ProverOptions settings{.threads = cpuThreads()};
    PositionOptions given(options);
    options.numberAs<Milliseconds>("--movetime", "MS", limits.time, {1, INT32_MAX},
                                   "Stop after this time (default: 10000, if there is no other limit)");
    options.number("--nodes", "N", limits.nodes, {1, INT64_MAX}, "Stop after about this many positions");
    declareThreads(options, settings.threads, "Threads that search");
    options.number("--hash", "MB", settings.megabytes, {1, EngineOptions::maxHashMegabytes},
                   "The most memory for the search and its proofs");
    Console& console = options.read();

    const Position position = given.line().position();
    if (!limits.time && !limits.nodes)
        limits.time = Milliseconds(10'000);
    const std::stop_token stop = interruptToken();
    settings.tables = userTables(console, position.variant());
    const ProofInfo info = Prover(settings).prove(position, limits, stop, [&](const ResultBounds& sofar) {
        console.progress(provenText(sofar, position.toMove()));
    });
    if (info.lacksMemory)
        console.note(
            QString("A proof does not fit in %1 MB. Allow more with --hash.").arg(settings.megabytes));
    console.printJson(proofJson(position, info));
    console.print(textBoard(position) + "\n\n" + proofText(position, info));
    return ExitStatus::Done;
}

} // namespace

Command proveCommand() {
    return {.name = "prove",
            .summary = "Prove a draw or a win",
            .example = "prove --fen W:Wa3,c3,e3,f4,h4:Bc5,d6,f6,h6,e7",
            .details =
                "It ends when the result is proven, at a limit, or at Ctrl+C, and says what is certain by\n"
                "then. Results are in theory: the move counts that draw a game are left aside.",
            .run = runProve};
}

} // namespace shashki
