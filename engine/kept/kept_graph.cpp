#include "kept/kept_graph.h"

#include "rules/move_generator.h"

#include <deque>
#include <map>
#include <set>

namespace shashki {
namespace {

/// Below this, a line's positions are searched again sooner than they are read.
constexpr int leastInheritedDepth = 10;
constexpr int mostCollected = 400;
/// Unsettled positions are followed so many times as far as settled ones, whose scores say it all.
constexpr int settledStep = 5;

/// Writes the changes of one transaction, and then backs them up. King moves raise the counts, so no chain of
/// kept positions comes back to itself.
class ScoreWriter {
public:
    explicit ScoreWriter(KeptRows& rows) : rows_(rows) {}

    void takeSearch(const CountedPosition& at, const SearchInfo& found) {
        const KeptPosition before = rows_.find(at).value_or(KeptPosition{at});
        KeptPosition kept = before;
        kept.takeSearch(found);
        save(before, kept);
    }

    /// False if something is kept there already.
    bool markWay(const CountedPosition& at) {
        const bool isNew = !rows_.find(at);
        if (isNew)
            rows_.put({at});
        return isNew;
    }

    void takeDraw(const KeptRows::Arrival& arrival) {
        for (const KeptPosition& before : rows_.findAll(arrival.from)) {
            KeptPosition kept = before;
            kept.takeDraw(arrival.move);
            save(before, kept);
        }
    }

    void backUp() {
        for (; !changed_.empty(); changed_.pop_front())
            if (const std::optional<KeptPosition> next = rows_.find(changed_.front()))
                for (const KeptRows::Arrival& arrival : rows_.arrivalsAt(next->at.position()))
                    takeReply(arrival, *next);
    }

private:
    void takeReply(const KeptRows::Arrival& arrival, const KeptPosition& next) {
        for (const KeptPosition& before : rows_.findAll(arrival.from)) {
            KeptPosition kept = before;
            if (kept.at.after(arrival.move) == next.at)
                kept.takeReply(arrival.move, next);
            save(before, kept);
        }
    }

    void save(const KeptPosition& before, KeptPosition kept) {
        if (kept == before || kept.isOutdated)
            return;
        for (const KeptLine& line : std::vector(kept.lines))
            if (isProvenDraw(rows_.proofOf(kept.at.position().after(line.moves.front()))))
                kept.takeDraw(line.moves.front());
        rows_.put(kept);
        if (kept != before && std::ranges::count(changed_, kept.at) == 0)
            changed_.push_back(kept.at);
    }

    KeptRows& rows_;
    std::deque<CountedPosition> changed_;
};

/// A position `ply` plies along a line has been searched that much less deep.
void keepAlong(KeptRows& rows, ScoreWriter& writer, CountedPosition at, const ScoredLine& line, int depth) {
    Score score = line.score;
    for (int ply = 1; ply < std::ssize(line.moves) && depth - ply >= leastInheritedDepth; ++ply) {
        at = at.after(line.moves[ply - 1]);
        score = furtherBy(-score, -1);
        const std::optional<KeptPosition> known = rows.find(at);
        if (at.isDrawn() || at.position().pieceCount() <= rows.estimator().tablePieces ||
            (known && known->isCurrent() && known->depth >= depth - ply))
            return;
        // After a king's move the search took a return to the positions before for a draw.
        if (at.counters().sinceCaptureOrManMove > 0)
            writer.markWay(at);
        else
            writer.takeSearch(
                at, {.depth = depth - ply, .lines = {{score, {line.moves.begin() + ply, line.moves.end()}}}});
    }
}

ResultBounds provenAt(KeptRows& rows, const Position& position) {
    if (hasMove(position))
        return rows.proofOf(position);
    const TableResult result = noMoveScore(position).isWin() ? TableResult::Win : TableResult::Loss;
    return {result, result};
}

ResultBounds provenByReplies(KeptRows& rows, const Position& position) {
    ResultBounds bounds{TableResult::Loss, TableResult::Loss};
    for (const Move move : legalMoves(position)) {
        const ResultBounds reply = provenAt(rows, position.after(move));
        bounds.atMost = std::max(bounds.atMost, reversed(reply.atLeast));
        if (reversed(reply.atMost) > bounds.atLeast) {
            bounds.atLeast = reversed(reply.atMost);
            bounds.move = move;
        }
    }
    return bounds;
}

} // namespace

void addSearch(KeptRows& rows, const Line& line, const CountedPosition& at, const SearchInfo& found,
               bool isOfAllMoves) {
    ScoreWriter writer(rows);
    std::vector way{CountedPosition(line.start(), {}, at.rules())};
    for (const Move move : line.moves())
        way.push_back(way.back().after(move));
    writer.markWay(at);
    way.pop_back();
    while (!way.empty() && !way.back().isDrawn() && writer.markWay(way.back()))
        way.pop_back();

    for (const ScoredLine& each : found.lines)
        keepAlong(rows, writer, at, each, found.depth);
    if (isOfAllMoves)
        writer.takeSearch(at, found);
    writer.backUp();
}

void addProof(KeptRows& rows, const Position& position, const ResultBounds& bounds) {
    ScoreWriter writer(rows);
    for (std::vector waiting{std::pair(position, bounds)}; !waiting.empty();) {
        const auto [proven, news] = waiting.back();
        waiting.pop_back();
        const ResultBounds before = rows.proofOf(proven);
        const ResultBounds now = before.narrowedBy(news);
        if (now == before)
            continue;
        rows.putProof(proven, now);
        for (const KeptRows::Arrival& arrival : rows.arrivalsAt(proven)) {
            if (isProvenDraw(now))
                writer.takeDraw(arrival);
            if (!rows.findAll(arrival.from).empty() || !rows.proofOf(arrival.from).isEmpty())
                waiting.emplace_back(arrival.from, provenByReplies(rows, arrival.from));
        }
    }
    writer.backUp();
}

void collectScores(KeptRows& rows, const CountedPosition& root, KeptScores& scores) {
    std::multimap<int, CountedPosition> waiting{{0, root}};
    std::set<std::tuple<Key, int, int>> seen;
    for (int visited = 0; !waiting.empty() && visited < mostCollected; ++visited) {
        const auto nearest = waiting.extract(waiting.begin());
        for (const Move move : legalMoves(nearest.mapped().position())) {
            const CountedPosition at = nearest.mapped().after(move);
            const DrawCounters counters = at.counters();
            if (!seen.emplace(keyOf(at.position()), counters.sinceCaptureOrManMove,
                              counters.sinceCaptureOrCrowning)
                     .second)
                continue;
            if (const ResultBounds proof = rows.proofOf(at.position()); isProvenDraw(proof)) {
                scores.add({at, Score::draw(), maxSearchDepth,
                            proof.move ? std::vector{*proof.move} : std::vector<Move>()});
            } else if (const std::optional<KeptPosition> kept = rows.find(at)) {
                waiting.emplace(nearest.key() + (kept->isCurrent() ? settledStep : 1), at);
                if (kept->isCurrent())
                    scores.add({at, kept->lines.front().score, std::max(kept->depth, leastInheritedDepth),
                                kept->lines.front().moves});
            }
        }
    }
}

} // namespace shashki
