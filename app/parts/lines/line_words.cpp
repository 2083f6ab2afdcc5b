#include "lines/line_words.h"

#include "rules/move_generator.h"
#include "widgets/language.h"
#include "wording/line_text.h"
#include "wording/wording.h"

namespace shashki {
namespace {

QString speedText(std::uint64_t nodesPerSecond) {
    if (nodesPerSecond < 1'000'000)
        return Tr::tr("%1k positions/s").arg(nodesPerSecond / 1000);
    return Tr::tr("%1M positions/s").arg(static_cast<double>(nodesPerSecond) / 1e6, 0, 'f', 1);
}

/// A table's win or loss that a move count might still stop.
bool isUnsettled(const ScoredLine& line) {
    return abs(line.score) == Score::maxEstimate();
}

QString tableDetail(const std::vector<ScoredLine>& lines) {
    if (std::ranges::any_of(lines, isUnsettled))
        return Tr::tr("Tables: the move counts are not settled");
    if (lines.front().score < Score::draw())
        return Tr::tr("Tables: every move loses");
    const bool wins = lines.front().score > Score::draw();
    const auto holding = std::ranges::count_if(lines, [&](const ScoredLine& line) {
        return wins ? line.score > Score::draw() : line.score == Score::draw();
    });
    return (wins ? Tr::tr("Tables: %n move(s) of %1 win", nullptr, static_cast<int>(holding))
                 : Tr::tr("Tables: %n move(s) of %1 draw", nullptr, static_cast<int>(holding)))
        .arg(lines.size());
}

} // namespace

QString verdictText(Score score) {
    if (score.isWin())
        return Tr::tr("Win in %n", "moves", movesToWin(score.plies()));
    if (score.isLoss())
        return Tr::tr("Loss in %n", "moves", movesToWin(score.plies()));
    if (score == Score::draw())
        return Tr::tr("Draw");
    return score > Score::draw() ? Tr::tr("Win") : Tr::tr("Loss");
}

QString headlineOf(const LiveAnalysis& analysis) {
    const Evaluation& evaluation = analysis.evaluation();
    if (analysis.isThreatWanted())
        return Tr::tr("Threat");
    if (analysis.ruling().result == GameResult::Draw ||
        (evaluation.fromTables && analysis.score() == Score::draw()))
        return Tr::tr("Draw");
    const std::optional<Score> score = analysis.score();
    if (!score)
        return analysis.candidates().empty() ? QStringLiteral("…") : Tr::tr("Candidates");
    // The length of a win stands in its line; a heading has no room for it.
    return scoreText(std::clamp(*score, -Score::tableWin(), Score::tableWin()), evaluation.position.toMove());
}

QString detailOf(const LiveAnalysis& analysis) {
    const Evaluation& evaluation = analysis.evaluation();
    if (!hasMove(evaluation.position))
        return describeNoMove(evaluation.position);
    if (analysis.ruling().isOver() && !analysis.isThreatWanted())
        return describeEnd(analysis.ruling().reason, evaluation.position);
    if (evaluation.search.lines.empty())
        return {};
    if (const std::optional<Score> inTheory = evaluation.search.lines.front().inTheory)
        return Tr::tr("%1 only in theory")
            .arg(scoreText(std::clamp(*inTheory, -Score::tableWin(), Score::tableWin()),
                           evaluation.position.toMove()));
    if (evaluation.fromTables)
        return analysis.candidates().empty() ? tableDetail(evaluation.search.lines) : Tr::tr("By the tables");
    const bool isKept = evaluation.depthReached < evaluation.search.depth;
    QStringList parts{(isKept ? Tr::tr("Kept: depth %1") : Tr::tr("Depth %1")).arg(evaluation.search.depth)};
    if (analysis.isSearching() && evaluation.depthReached > 0)
        parts << (isKept ? Tr::tr("now at %1").arg(evaluation.depthReached)
                         : speedText(evaluation.search.nodesPerSecond()));
    return parts.join(" · ");
}

QString candidatesText(const LiveAnalysis& analysis, Notation notation) {
    if (analysis.candidates().empty())
        return {};
    const Position& position = analysis.line().position();
    QStringList chosen;
    QStringList excluded;
    for (const Move move : legalMoves(position))
        (std::ranges::count(analysis.candidates(), move) > 0 ? chosen : excluded)
            << moveLabel(position, move, notation);
    return chosen.size() <= excluded.size() ? Tr::tr("Only %1").arg(chosen.join(", "))
                                            : Tr::tr("Without %1").arg(excluded.join(", "));
}

QString lineNote(const Evaluation& evaluation, int row) {
    const Score score = evaluation.search.lines[row].score;
    if (const std::optional<Score> inTheory = evaluation.search.lines[row].inTheory)
        return Tr::tr("Drawn by the rules; in theory %1")
            .arg(scoreText(*inTheory, evaluation.position.toMove()));
    if (!evaluation.fromTables)
        return Tr::tr("%1, depth %2")
            .arg(scoreText(score, evaluation.position.toMove()))
            .arg(evaluation.lineDepths.empty() ? evaluation.search.depth : evaluation.lineDepths[row]);
    if (isUnsettled(evaluation.search.lines[row]))
        return Tr::tr("Tables: the move counts are not settled");
    return Tr::tr("%1, by the tables")
        .arg(score == Score::draw() ? verdictText(score) : scoreText(score, evaluation.position.toMove()));
}

} // namespace shashki
