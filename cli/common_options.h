#pragma once

// The options that several commands have.

#include "book/book_set.h"
#include "cli/console.h"
#include "cli/options.h"
#include "search/engine.h"

namespace shashki {

void declareVariant(Options& options, Variant& variant);
void declareDrawRules(Options& options, DrawRules& rules);
void declareThreads(Options& options, int& threads, const QString& help);
void declareBookStyle(Options& options, const QString& name, BookStyle& style);

/// `seed` is a number, or an optional one.
template <typename Seed>
void declareSeed(Options& options, Seed& seed, const QString& help) {
    options.number("--seed", "N", seed, {0, UINT64_MAX}, help);
}

/// `--fen`, `--moves` and `--variant`.
class PositionOptions {
public:
    explicit PositionOptions(Options& options);
    /// The line that was given, or the end of the command.
    Line line() const;

private:
    std::optional<QString> fen_;
    QString moves_;
    Variant variant_ = Variant::Russian;
};

/// `--network` and `--hand-evaluation`.
class EvaluationOptions {
public:
    explicit EvaluationOptions(Options& options);
    /// `engine` with the evaluation that was chosen.
    EngineOptions appliedTo(EngineOptions engine) const;

private:
    std::optional<QString> network_;
    bool byHand_ = false;
};

/// Says on stderr if `engine` has a smaller transposition table than was `wanted`.
void noteSmallerHash(Console& console, const Engine& engine, int wanted);

} // namespace shashki
