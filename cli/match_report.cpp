#include "cli/match_report.h"

#include "cli/output_values.h"
#include "cli/text_table.h"

#include <cmath>

namespace shashki {
namespace {

QString fixedPoint(double number, int decimals) {
    return QString::number(number, 'f', decimals);
}

QString signedElo(double elo) {
    return (elo > 0 ? "+" : "") + fixedPoint(elo, 0);
}

QString eloText(const EloEstimate& estimate) {
    return QString("%1 (%2 to %3)")
        .arg(signedElo(estimate.elo), signedElo(estimate.low), signedElo(estimate.high));
}

/// JSON has no infinity.
QJsonValue roundedJson(double number) {
    return std::isfinite(number) ? QJsonValue(std::round(number * 1e4) / 1e4) : QJsonValue();
}

QString verdictWord(Sprt::Verdict verdict) {
    if (verdict == Sprt::Verdict::Undecided)
        return "undecided";
    return verdict == Sprt::Verdict::Passed ? "passed" : "failed";
}

QString matchEndingWord(const MatchGame& game) {
    if (game.fault) {
        switch (game.fault->kind) {
        case EngineFault::Kind::Crash: return "crash";
        case EngineFault::Kind::Hang: return "hang";
        case EngineFault::Kind::IllegalMove: return "illegal-move";
        case EngineFault::Kind::OutOfTime: return "time";
        case EngineFault::Kind::Refusal: return "refusal";
        }
    }
    return endingWord(*game.ending);
}

QString effortTable(const MatchPlan& plan, const MatchTally& tally) {
    TextTable table({{"Player"},
                     {"ms a move", Align::Right},
                     {"Longest", Align::Right},
                     {"Depth", Align::Right},
                     {"Mnodes/s", Align::Right},
                     {"Forfeits", Align::Right}});
    for (const int player : {0, 1}) {
        const Effort& effort = tally.efforts[player];
        table.addRow({plan.entrants[player].name, fixedPoint(effort.millisecondsPerMove(), 2),
                      fixedPoint(effort.longest.count() / 1000.0, 1), fixedPoint(effort.meanDepth(), 1),
                      fixedPoint(effort.nodesPerSecond() / 1e6, 2), QString::number(effort.forfeits)});
    }
    return table.text();
}

QJsonObject effortJson(const Entrant& entrant, const Effort& effort) {
    return {{"name", entrant.name},
            {"ms", roundedJson(effort.millisecondsPerMove())},
            {"longest_ms", effort.longest.count() / 1000.0},
            {"depth", roundedJson(effort.meanDepth())},
            {"nps", std::round(effort.nodesPerSecond())},
            {"forfeits", effort.forfeits}};
}

} // namespace

QJsonObject matchGameJson(const MatchPlan& plan, const MatchGame& game, int index, int number) {
    return {{"game", number},
            {"white", plan.entrants[entrantOf(index, Side::White)].name},
            {"black", plan.entrants[entrantOf(index, Side::Black)].name},
            {"fen", fenString(game.line.start())},
            {"plies", game.line.plies()},
            {"result", resultString(game.result())},
            {"reason", matchEndingWord(game)}};
}

QString matchStanding(const MatchPlan& plan, const MatchTally& tally) {
    const QString standing = QString("%1 games  +%2 =%3 -%4  Elo %5")
                                 .arg(tally.games())
                                 .arg(tally.wins)
                                 .arg(tally.draws)
                                 .arg(tally.losses)
                                 .arg(eloText(tally.pairs.elo()));
    return plan.sprt ? standing + "  LLR " + fixedPoint(plan.sprt->logLikelihoodRatio(tally.pairs), 2)
                     : standing;
}

QString matchSummary(const MatchPlan& plan, const MatchTally& tally) {
    const PairCounts& pairs = tally.pairs;
    QStringList counts;
    for (const int count : pairs.byHalfPoints)
        counts << QString::number(count);

    TextTable table({{}, {}});
    table.addRow({"Games", QString("%1: %2 won, %3 drawn, %4 lost")
                               .arg(tally.games())
                               .arg(tally.wins)
                               .arg(tally.draws)
                               .arg(tally.losses)});
    table.addRow({"Pairs", QString("%1: %2 won, %3 level, %4 lost; from 0 to 2 points: %5")
                               .arg(pairs.pairs())
                               .arg(pairs.won())
                               .arg(pairs.byHalfPoints[2])
                               .arg(pairs.lost())
                               .arg(counts.join(' '))});
    table.addRow({"Score", fixedPoint(100 * pairs.score(), 1) + '%'});
    table.addRow({"Elo", eloText(pairs.elo()) + ", with 95% confidence"});
    if (const std::optional<Sprt>& sprt = plan.sprt)
        table.addRow(
            {"SPRT", QString("%1: LLR %2 of ±%3, for %4 against %5 Elo")
                         .arg(verdictWord(sprt->verdict(pairs)),
                              fixedPoint(sprt->logLikelihoodRatio(pairs), 2), fixedPoint(sprt->bound(), 2))
                         .arg(sprt->elo1)
                         .arg(sprt->elo0)});
    return plan.entrants[0].name + " against " + plan.entrants[1].name + "\n\n" + table.text() + "\n\n" +
           effortTable(plan, tally);
}

QJsonObject matchSummaryJson(const MatchPlan& plan, const MatchTally& tally) {
    QJsonArray counts;
    for (const int count : tally.pairs.byHalfPoints)
        counts.append(count);
    const EloEstimate estimate = tally.pairs.elo();
    QJsonObject summary{{"games", tally.games()},
                        {"wins", tally.wins},
                        {"draws", tally.draws},
                        {"losses", tally.losses},
                        {"pairs", counts},
                        {"pairs_lost", tally.pairs.lost()},
                        {"score", roundedJson(tally.pairs.score())},
                        {"elo", roundedJson(estimate.elo)},
                        {"elo_low", roundedJson(estimate.low)},
                        {"elo_high", roundedJson(estimate.high)},
                        {"first", effortJson(plan.entrants[0], tally.efforts[0])},
                        {"second", effortJson(plan.entrants[1], tally.efforts[1])}};
    if (plan.sprt)
        summary["sprt"] = QJsonObject{{"llr", roundedJson(plan.sprt->logLikelihoodRatio(tally.pairs))},
                                      {"bound", roundedJson(plan.sprt->bound())},
                                      {"verdict", verdictWord(plan.sprt->verdict(tally.pairs))}};
    return summary;
}

} // namespace shashki
