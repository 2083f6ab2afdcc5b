#include "cli/common_options.h"

#include "cli/input_files.h"
#include "wording/line_text.h"
#include "wording/wording.h"

#include <QRegularExpression>

namespace shashki {

void declareDrawRules(Options& options, DrawRules& rules) {
    options.choice("--draw-rules", rules,
                   {{"standard", DrawRules::Standard},
                    {"counted", DrawRules::Counted},
                    {"repetition", DrawRules::RepetitionOnly}},
                   "counted: a lone king draws by the count even when lost; repetition: no move counts");
}

void declareVariant(Options& options, Variant& variant) {
    std::vector<std::pair<QString, Variant>> choices;
    choices.reserve(allVariants.size());
    for (const Variant each : allVariants)
        choices.emplace_back(variantWord(each), each);
    options.choice("--variant", variant, choices, "The rules");
}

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

PositionOptions::PositionOptions(Options& options) {
    options.text("--fen", "FEN", fen_, "The position, as in W:Wa1,Kc3:Bb6 (default: the start)");
    options.text("--moves", "MOVES", moves_, "Moves played from it, as in \"c3-d4 b6-a5\"");
    declareVariant(options, variant_);
}

Line PositionOptions::line() const {
    const Position start =
        fen_ ? orFail(parseFen(fen_->toStdString(), variant_), "--fen") : Position::start(variant_);

    // Move numbers are passed over, so that a line can be pasted from a game.
    static const QRegularExpression moveNumber(R"((^| )\d*\.+)");
    const auto line = parseLine(start, moves_.simplified().replace(moveNumber, " "));
    if (!line)
        throw CommandError(QString("--moves, ply %1: ").arg(line.error().ply) + describe(line.error().move));
    return *line;
}

EvaluationOptions::EvaluationOptions(Options& options) {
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
