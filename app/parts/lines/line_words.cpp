#include "lines/line_words.h"

#include "rules/move_generator.h"
#include "widgets/language.h"
#include "wording/wording.h"

namespace shashki {
namespace {

QString speedText(std::uint64_t nodesPerSecond) {
    if (nodesPerSecond < 1'000'000)
        return Tr::tr("%1k positions/s").arg(nodesPerSecond / 1000);
    return Tr::tr("%1M positions/s").arg(static_cast<double>(nodesPerSecond) / 1e6, 0, 'f', 1);
}

QString tableDetail(const std::vector<ScoredLine>& lines) {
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
        return Tr::tr("Win in %1").arg(movesToWin(score.plies()));
    if (score.isLoss())
        return Tr::tr("Loss in %1").arg(movesToWin(score.plies()));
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
        return QStringLiteral("…");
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
    if (evaluation.search.lines.front().theoretical)
        return Tr::tr("Theoretical: a move count draws first");
    if (evaluation.fromTables)
        return tableDetail(evaluation.search.lines);
    const QString depth = Tr::tr("Depth %1").arg(evaluation.search.depth);
    return analysis.isSearching() ? depth + " · " + speedText(evaluation.search.nodesPerSecond()) : depth;
}

QString lineNote(const Evaluation& evaluation, int row) {
    const Score score = evaluation.search.lines[row].score;
    if (!evaluation.fromTables)
        return Tr::tr("%1, depth %2")
            .arg(scoreText(score, evaluation.position.toMove()))
            .arg(evaluation.search.depth);
    return Tr::tr("%1, by the tables")
        .arg(score == Score::draw() ? verdictText(score) : scoreText(score, evaluation.position.toMove()));
}

} // namespace shashki
