#include "coach/review.h"

#include "coach/explanation.h"
#include "eval/win_chance.h"
#include "rules/move_generator.h"
#include "search/table_probe.h"
#include "tables/tables.h"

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

/// A search that a move gets. One that loses `suspiciousLoss` or more goes on to the next.
struct ReviewPass {
    /// Of ReviewOptions::moveTime.
    double share;
    double suspiciousLoss;
};
constexpr std::array<ReviewPass, 4> reviewPasses{{{0.3, 0.02}, {1.2, 0.05}, {5, inaccuracyLoss}, {15, 1}}};
/// A loss of so much is material, and needs no last pass.
constexpr Score plainLoss(100);
/// A usual speed of one thread.
constexpr double nodesPerMillisecond = 4000;
/// So much of a loss may melt away in a deeper search. It halves with four times the usual effort.
constexpr double usualDoubt = 0.08;

constexpr std::array judgementKeys{"best", "good", "inaccuracy", "mistake", "blunder", "forced", "book"};

std::uint64_t nodesFor(const ReviewPass& pass, const ReviewOptions& options) {
    return static_cast<std::uint64_t>(pass.share * nodesPerMillisecond *
                                      static_cast<double>(options.moveTime.count()));
}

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

/// In a game that is lost already no move changes the chances much, but one can still throw pieces away.
bool throwsPiecesAway(const ReviewedMove& reviewed, const Position& position) {
    if (position.rules().noMoveWins || reviewed.best.score > -plainLoss ||
        reviewed.best.score == reviewed.score)
        return false;
    const Explanation why = explain(position, reviewed);
    // In a long line the loser gives pieces up whatever the first move was.
    return why.kind == Explanation::Kind::Allows && why.pieces() < 0 && why.tactic &&
           why.tactic->kind != Tactic::Kind::Material && why.tactic->kind != Tactic::Kind::Blocking;
}

Judgement judge(const ReviewedMove& reviewed, const Position& position, const ReviewOptions& options) {
    if (countMoves(position) == 1)
        return Judgement::Forced;
    const std::chrono::duration<double> usualTime = ReviewOptions().moveTime;
    const double loss =
        reviewed.lostChance() - usualDoubt * std::sqrt(std::min(1.0, usualTime / options.moveTime));
    // A thrown table result costs half a point or more, so it always lands here.
    if (loss >= blunderLoss)
        return Judgement::Blunder;
    if (options.isBookMove && options.isBookMove(position, reviewed.move))
        return Judgement::Book;
    if (loss >= mistakeLoss || throwsPiecesAway(reviewed, position))
        return Judgement::Mistake;
    if (loss >= inaccuracyLoss)
        return Judgement::Inaccuracy;
    return reviewed.score == reviewed.best.score ? Judgement::Best : Judgement::Good;
}

/// The best move and the played one, each by a search of `nodes` at most.
ReviewedMove compare(Engine& engine, const Line& before, Move move, const ReviewOptions& options,
                     std::uint64_t nodes, const std::stop_token& stop) {
    const Position& position = before.position();
    const Tables* tables = engine.options().tables.get();
    const std::vector<Move> tableMoves = bestTableMoves(tables, position);
    SearchLimits limits{
        .depth = options.depth, .nodes = nodes, .drawRules = options.drawRules, .onlyMoves = tableMoves};
    const SearchInfo found = engine.search(before, limits, stop);
    ScoredLine best = found.lines.front();
    best.score = tableScore(tables, position, best.moves.front()).value_or(best.score);

    ScoredLine played = best;
    if (move != best.moves.front()) {
        // Scores of different depths differ by more than small errors do.
        limits.depth = found.depth;
        limits.onlyMoves = {move};
        played = engine.search(before, limits, stop).lines.front();
        played.score = tableScore(tables, position, move).value_or(played.score);
    }
    return {.ply = before.plies() + 1,
            .mover = position.toMove(),
            .move = move,
            .score = played.score,
            .best = played.score >= best.score ? played : best,
            .reply = {played.moves.begin() + 1, played.moves.end()},
            .isByTables = !tableMoves.empty()};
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

QString judgementKey(Judgement judgement) {
    return judgementKeys[static_cast<std::size_t>(judgement)];
}

std::optional<Judgement> judgementFromKey(const QString& key) {
    const auto* found = std::ranges::find_if(judgementKeys, [&](const char* each) { return key == each; });
    return found == judgementKeys.end()
               ? std::nullopt
               : std::optional(static_cast<Judgement>(found - judgementKeys.begin()));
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

bool ReviewedMove::mattered() const {
    return isBlamed(judgement) && lostChance() >= inaccuracyLoss;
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

EngineOptions reviewEngineOptions(std::shared_ptr<const Tables> tables) {
    return {.hashMegabytes = 32, .tables = std::move(tables)};
}

std::optional<ReviewedMove> reviewMove(Engine& engine, const Line& before, Move move,
                                       const ReviewOptions& options, const std::stop_token& stop) {
    engine.newGame();
    ReviewedMove reviewed{};
    for (const ReviewPass& pass : reviewPasses) {
        if (&pass == &reviewPasses.back() && reviewed.best.score - reviewed.score >= plainLoss)
            break;
        reviewed = compare(engine, before, move, options, nodesFor(pass, options), stop);
        if (stop.stop_requested())
            return std::nullopt;
        if (reviewed.lostChance() < pass.suspiciousLoss)
            break;
    }
    reviewed.judgement = judge(reviewed, before.position(), options);
    // A search that was cut off just after it changed its mind has only the beginning of its line.
    const auto complete = [&](std::vector<Move>& moves, Line line) {
        constexpr std::size_t shortLine = 6;
        if (moves.size() >= shortLine)
            return;
        line.append(moves);
        const SearchLimits limits{.depth = options.depth,
                                  .nodes = nodesFor(reviewPasses.front(), options),
                                  .drawRules = options.drawRules};
        if (hasMove(line.position()))
            std::ranges::copy(engine.search(line, limits, stop).lines.front().moves,
                              std::back_inserter(moves));
    };
    if (isBlamed(reviewed.judgement)) {
        Line after = before;
        after.push(move);
        complete(reviewed.best.moves, before);
        complete(reviewed.reply, after);
    }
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

} // namespace shashki
