#include "coach/review.h"

#include "eval/win_chance.h"
#include "rules/move_generator.h"
#include "search/table_probe.h"
#include "tables/tables.h"
#include "wording/wording.h"

#include <QCoreApplication>

#include <cmath>

namespace shashki {
namespace {

struct ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(ReviewWords)
};

/// The least share of the point that each kind of error gives away.
constexpr double inaccuracyLoss = 0.08;
constexpr double mistakeLoss = 0.15;
constexpr double blunderLoss = 0.25;
/// One thrown draw in 25 otherwise perfect moves then leaves an accuracy of 67.
constexpr double accuracyDecay = 4;
constexpr std::size_t shownPlies = 8;

/// What the tables say of `move` for its player, as a score.
std::optional<Score> tableScore(const Tables* tables, const Position& position, Move move) {
    const std::optional<TableValue> after = tables ? tables->probe(position.after(move)) : std::nullopt;
    return after ? std::optional(scoreOf(after->oneMoveEarlier())) : std::nullopt;
}

/// The moves that the tables rank first; none unless they know every move.
std::vector<Move> bestTableMoves(const Tables* tables, const Position& position) {
    std::vector<Move> moves;
    Score best = -Score::infinity();
    for (const Move move : legalMoves(position)) {
        const std::optional<Score> score = tableScore(tables, position, move);
        if (!score)
            return {};
        if (*score > best)
            moves.clear();
        best = std::max(best, *score);
        if (*score == best)
            moves.push_back(move);
    }
    return moves;
}

Judgement judge(const ReviewedMove& reviewed, const Position& position, const ReviewOptions& options) {
    if (countMoves(position) == 1)
        return Judgement::Forced;
    // A thrown table result costs half a point or more, so it always lands here.
    const double loss = reviewed.lostChance();
    if (loss >= blunderLoss)
        return Judgement::Blunder;
    if (options.isBookMove && options.isBookMove(position, reviewed.move))
        return Judgement::Book;
    if (loss >= mistakeLoss)
        return Judgement::Mistake;
    if (loss >= inaccuracyLoss)
        return Judgement::Inaccuracy;
    return reviewed.score == reviewed.best.score ? Judgement::Best : Judgement::Good;
}

/// The beginning of a line, not cut off in the middle of an exchange.
std::span<const Move> shownPart(std::span<const Move> moves) {
    std::size_t length = std::min(moves.size(), shownPlies);
    while (length < moves.size() && moves[length].isCapture())
        ++length;
    return moves.first(length);
}

void commentUnlessCommented(GameTree& tree, NodeId node, const QString& comment) {
    if (tree.notes(node).comment.empty())
        tree.setComment(node, comment.toStdString());
}

} // namespace

Mark markOf(Judgement judgement) {
    switch (judgement) {
    case Judgement::Inaccuracy: return Mark::Dubious;
    case Judgement::Mistake: return Mark::Mistake;
    case Judgement::Blunder: return Mark::Blunder;
    default: return Mark::None;
    }
}

QString judgementName(Judgement judgement) {
    switch (judgement) {
    case Judgement::Best: return ReviewWords::tr("Best move");
    case Judgement::Good: return ReviewWords::tr("Good move");
    case Judgement::Inaccuracy: return ReviewWords::tr("Inaccuracy");
    case Judgement::Mistake: return ReviewWords::tr("Mistake");
    case Judgement::Blunder: return ReviewWords::tr("Blunder");
    case Judgement::Forced: return ReviewWords::tr("Forced move");
    case Judgement::Book: return ReviewWords::tr("Book move");
    }
    return {};
}

double ReviewedMove::lostChance() const {
    return winChance(best.score) - winChance(score);
}

double ReviewedMove::whiteChance() const {
    return winChance(mover == Side::White ? score : -score);
}

double Review::accuracy(Side side) const {
    double squares = 0;
    int choices = 0;
    for (const ReviewedMove& each : moves) {
        if (each.mover != side || each.judgement == Judgement::Forced || each.judgement == Judgement::Book)
            continue;
        squares += each.lostChance() * each.lostChance();
        ++choices;
    }
    return 100 * std::exp(-accuracyDecay * std::sqrt(squares / std::max(1, choices)));
}

int Review::count(Side side, Judgement judgement) const {
    return static_cast<int>(std::ranges::count_if(
        moves, [&](const ReviewedMove& each) { return each.mover == side && each.judgement == judgement; }));
}

std::optional<ReviewedMove> reviewMove(Engine& engine, const Line& before, Move move,
                                       const ReviewOptions& options, const std::stop_token& stop) {
    const Position& position = before.position();
    const Tables* tables = engine.options().tables.get();
    const Microseconds third = Microseconds(options.moveTime) / 3;
    SearchLimits limits{.moveTime = countMoves(position) == 1 ? third : 2 * third,
                        .depth = options.depth,
                        .drawRules = options.drawRules,
                        .onlyMoves = bestTableMoves(tables, position)};
    const SearchInfo found = engine.search(before, limits, stop);
    ScoredLine best = found.lines.front();
    best.score = tableScore(tables, position, best.moves.front()).value_or(best.score);

    ScoredLine played = best;
    if (move != best.moves.front()) {
        // Scores of different depths differ by more than small errors do.
        limits.depth = found.depth;
        limits.moveTime = third;
        limits.onlyMoves = {move};
        played = engine.search(before, limits, stop).lines.front();
        played.score = tableScore(tables, position, move).value_or(played.score);
    }
    if (stop.stop_requested())
        return std::nullopt;

    ReviewedMove reviewed{.ply = before.plies() + 1,
                          .mover = position.toMove(),
                          .move = move,
                          .score = played.score,
                          .best = played.score >= best.score ? played : best};
    reviewed.judgement = judge(reviewed, position, options);
    return reviewed;
}

Review reviewGame(Engine& engine, const Line& game, const ReviewOptions& options, const std::stop_token& stop,
                  const std::function<void(const ReviewedMove&)>& onMove) {
    Review review;
    Line before(game.start());
    for (const Move move : game.moves()) {
        std::optional<ReviewedMove> reviewed = reviewMove(engine, before, move, options, stop);
        if (!reviewed)
            break;
        review.moves.push_back(std::move(*reviewed));
        if (onMove)
            onMove(review.moves.back());
        before.push(move);
    }
    return review;
}

void annotate(GameTree& tree, NodeId node, const ReviewedMove& reviewed) {
    if (!isBlamed(reviewed.judgement))
        return;
    if (tree.notes(node).mark == Mark::None)
        tree.setMark(node, markOf(reviewed.judgement));
    commentUnlessCommented(
        tree, node, judgementName(reviewed.judgement) + ": " + scoreText(reviewed.score, reviewed.mover));
    const NodeId end = tree.play(tree.parent(node), shownPart(reviewed.best.moves));
    commentUnlessCommented(tree, end, scoreText(reviewed.best.score, reviewed.mover));
}

void annotate(GameTree& tree, const Review& review) {
    const std::vector<NodeId> nodes = tree.pathTo(tree.endOfLine());
    for (const ReviewedMove& reviewed : review.moves)
        annotate(tree, nodes[reviewed.ply - 1], reviewed);
}

} // namespace shashki
