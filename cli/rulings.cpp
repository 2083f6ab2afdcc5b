#include "cli/rulings.h"

#include "cli/user_tables.h"
#include "wording/line_text.h"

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

Ruling rulingOn(const Line& line, DrawRules rules, Console& console) {
    const Ruling ruling = arbitrate(line, rules, nullptr);
    return ruling.waitsForTables ? arbitrate(line, rules, userTables(console, line.variant()).get()) : ruling;
}

QString reasonWord(EndReason reason) {
    using enum EndReason;
    switch (reason) {
    case None: break;
    case NoMoves: return "no-moves";
    case Repetition: return "repetition";
    case ThreeKings: return "three-kings";
    case KingMoves: return "king-moves";
    case Material: return "material";
    case LongDiagonal: return "long-diagonal";
    case LoneKing: return "lone-king";
    }
    return "none";
}

QString endingWord(const GameEnding& ending) {
    constexpr std::array causes{"", "resignation", "agreement", "time", "forfeit", "tables", "scores"};
    return ending.cause == GameEnding::Cause::Rules ? reasonWord(ending.reason)
                                                    : causes.at(static_cast<std::size_t>(ending.cause));
}

} // namespace shashki
