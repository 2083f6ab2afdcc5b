#include "cli/engine_options.h"

#include "cli/input_files.h"

namespace shashki {

void declareThreads(Options& options, int& threads, const QString& help) {
    options.number("--threads", "T", threads, {1, EngineOptions::maxThreads}, help);
}

void declareBookStyle(Options& options, const QString& name, BookStyle& style) {
    options.choice(name, style,
                   {{"off", BookStyle::Off},
                    {"main", BookStyle::MainLine},
                    {"varied", BookStyle::Varied},
                    {"rarest", BookStyle::Rarest}},
                   "Which moves of the book are played");
}

void EvaluationOptions::declare(Options& options) {
    options.text("--network", "FILE", network_, "Use this network, not the built-in one");
    options.flag("--hand-evaluation", byHand_, "Use the hand-written evaluation, not the network");
}

EngineOptions EvaluationOptions::appliedTo(EngineOptions engine) const {
    refuseIf(network_ && byHand_, "Give either --network or --hand-evaluation.");
    engine.network = readNetwork(network_);
    engine.handEvaluation = byHand_;
    return engine;
}

void noteSmallerHash(Console& console, const Engine& engine, int wanted) {
    if (const int had = engine.options().hashMegabytes; had < wanted)
        console.note(
            QString("There is not enough memory for a hash of %1 MB. It has %2 MB.").arg(wanted).arg(had));
}

} // namespace shashki
