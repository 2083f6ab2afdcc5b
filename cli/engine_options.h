#pragma once

// The options that several commands have for the engine.

#include "book/book_set.h"
#include "cli/console.h"
#include "cli/options.h"
#include "search/engine.h"

namespace shashki {

void declareThreads(Options& options, int& threads, const QString& help);
void declareBookStyle(Options& options, const QString& name, BookStyle& style);

/// `--network` and `--hand-evaluation`.
class EvaluationOptions {
public:
    void declare(Options& options);
    /// `engine` with the evaluation that was chosen.
    EngineOptions appliedTo(EngineOptions engine) const;

private:
    std::optional<QString> network_;
    bool byHand_ = false;
};

/// Says on stderr if `engine` has a smaller transposition table than was `wanted`.
void noteSmallerHash(Console& console, const Engine& engine, int wanted);

} // namespace shashki
