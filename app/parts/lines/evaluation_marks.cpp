#include "lines/evaluation_marks.h"

#include "eval/win_chance.h"

namespace shashki {

std::vector<Arrow> arrowsOf(const Evaluation& evaluation, QColor colour) {
    // The share of the point that a move may give away and still be drawn.
    constexpr double tolerance = 0.12;
    const std::size_t most = evaluation.fromTables ? 1 : evaluation.search.lines.size();
    const Variant variant = evaluation.position.variant();
    std::vector<Arrow> arrows;
    for (const ScoredLine& line : evaluation.search.lines) {
        const double loss = winChance(evaluation.search.score(), variant) - winChance(line.score, variant);
        if (loss > tolerance || arrows.size() == most)
            break;
        const qreal weight = arrows.empty() ? 1 : std::min(0.7, 0.7 - 0.3 * loss / tolerance);
        colour.setAlphaF(arrows.empty() ? 1 : 0.6F);
        arrows.push_back(Arrow::along(evaluation.position, line.moves.front(), colour, weight));
    }
    std::ranges::reverse(arrows);
    return arrows;
}

std::vector<MarkedSquare> verdictSquares(const Evaluation& evaluation, Square from) {
    std::vector<MarkedSquare> squares;
    SquareSet marked;
    for (const ScoredLine& line : evaluation.search.lines) {
        const Move move = line.moves.front();
        if (!evaluation.fromTables || move.from() != from || marked.contains(move.to()))
            continue;
        marked |= SquareSet(move.to());
        if (line.score == Score::draw())
            squares.push_back({move.to(), markColour::yellow, u'='});
        else if (line.score > Score::draw())
            squares.push_back({move.to(), markColour::green, u'+'});
        else
            squares.push_back({move.to(), markColour::red, u'−'});
    }
    return squares;
}

} // namespace shashki
