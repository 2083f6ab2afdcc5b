#include "kept/kept_position.h"

#include "rules/move_generator.h"

namespace shashki {
namespace {

/// Searches of one position differ by so much without having found anything.
constexpr Score searchNoise(20);

Score forTheMover(Score reply) {
    return furtherBy(-reply, 1);
}

Score unlistedAtMost(const KeptPosition& kept) {
    return std::ssize(kept.lines) == countMoves(kept.at.position()) ? -Score::infinity() : kept.rest;
}

Score lowestOf(const KeptPosition& kept) {
    return std::ranges::max(kept.lines, {}, &KeptLine::low).low;
}

Score highestOf(const KeptPosition& kept) {
    return std::max(std::ranges::max(kept.lines, {}, &KeptLine::high).high, unlistedAtMost(kept));
}

bool areAlike(Score low, Score high) {
    return high - low <= searchNoise || low > Score::maxEstimate() || high < -Score::maxEstimate();
}

template <typename Kept>
auto* lineOfMove(Kept& kept, Move move) {
    const auto line = std::ranges::find(kept.lines, move, [](const KeptLine& each) { return each.moves[0]; });
    return line == kept.lines.end() ? nullptr : &*line;
}

void sortKeptLines(KeptPosition& kept) {
    std::ranges::stable_sort(kept.lines, std::greater(), &KeptLine::score);
}

/// An estimate never replaces a win or a loss.
void putLine(KeptPosition& kept, KeptLine line) {
    line.moves.resize(std::min<std::size_t>(line.moves.size(), KeptPosition::mostPlies));
    KeptLine* old = lineOfMove(kept, line.moves.front());
    if (!old)
        kept.lines.push_back(std::move(line));
    else if (line.score.isDecisive() || !old->score.isDecisive())
        *old = std::move(line);
}

void forgetEstimates(KeptPosition& kept) {
    std::erase_if(kept.lines, [](const KeptLine& line) { return !line.score.isDecisive(); });
    kept.rest = kept.rest.isDecisive() ? kept.rest : Score::infinity();
    kept.depth = kept.isSettled() ? kept.depth : 0;
    kept.nodes = 0;
    kept.isOutdated = false;
}

/// It may tell more of the lesser moves, but only a win of its own overtakes the deeper search's choice.
void takeShallower(KeptPosition& kept, const SearchInfo& found) {
    for (const ScoredLine& line : found.lines) {
        const KeptLine* old = lineOfMove(kept, line.moves.front());
        const Score ceiling = old ? std::max(old->score, kept.rest) : kept.rest;
        if (line.score.isDecisive() && (!old || !old->score.isDecisive()))
            putLine(kept, {line.score, line.moves, std::max(found.depth, old ? old->depth : 0)});
        else if ((!old || old->depth <= found.depth) && !ceiling.isDecisive())
            putLine(kept, {std::min(line.score, ceiling), line.moves, found.depth});
    }
}

/// The search has used the positions that are kept further on, so its scores replace those that were backed
/// up. One that only settles the position leaves the deeper lines that are not in doubt.
void takeDeeper(KeptPosition& kept, const SearchInfo& found) {
    const auto stands = [&](const KeptLine& old) {
        return found.depth < kept.depth && old.depth > found.depth && !old.isInDoubt();
    };
    const Score last = found.lines.back().score;
    if (last < -Score::maxEstimate())
        std::erase_if(kept.lines, [](const KeptLine& old) { return !old.score.isDecisive(); });
    for (KeptLine& old : kept.lines)
        if (!stands(old) && !old.score.isDecisive())
            old = {std::min(old.score, last), old.moves, old.depth};
    for (const ScoredLine& line : found.lines) {
        const KeptLine* old = lineOfMove(kept, line.moves.front());
        if (!old || !stands(*old) || line.score.isDecisive())
            putLine(kept, {line.score, line.moves, std::max(found.depth, old ? old->depth : 0)});
    }
    // The search's order decides between equal scores.
    std::ranges::stable_sort(kept.lines, {}, [&](const KeptLine& each) {
        return std::ranges::find(found.lines, each.moves[0],
                                 [](const ScoredLine& line) { return line.moves[0]; });
    });
    kept.rest = kept.lines.size() > found.lines.size() ? std::min(kept.rest, last) : last;
    kept.depth = found.depth;
}

} // namespace

bool isKeepable(const SearchInfo& found) {
    return std::ranges::none_of(found.lines,
                                [](const ScoredLine& line) { return line.inTheory.has_value(); });
}

bool KeptPosition::isSettled() const {
    return !lines.empty() && areAlike(lowestOf(*this), highestOf(*this)) &&
           (depth > 0 || lines.front().score.isDecisive());
}

std::optional<SearchInfo> KeptPosition::asSearched(int count) const {
    if (lines.empty() || depth == 0 || !areAlike(lines.front().score, unlistedAtMost(*this)))
        return std::nullopt;
    SearchInfo info{.depth = depth};
    for (const KeptLine& line : std::span(lines).first(std::min<std::size_t>(lines.size(), count)))
        info.lines.push_back({line.score, line.moves});
    return info;
}

void KeptPosition::takeSearch(const SearchInfo& found) {
    if (isOutdated)
        forgetEstimates(*this);
    const bool wasSettled = isSettled();
    if (wasSettled && found.depth < depth)
        takeShallower(*this, found);
    else
        takeDeeper(*this, found);
    nodes = std::max(wasSettled ? nodes : 0, found.nodes);
    sortKeptLines(*this);
}

void KeptPosition::takeReply(Move move, const KeptPosition& next) {
    const KeptLine* old = lineOfMove(*this, move);
    const bool isKnown = next.isSettled();
    if (isOutdated || next.lines.empty() || (!isKnown && (!old || next.depth == 0)))
        return;
    const KeptLine& best = next.lines.front();
    // A deeper look at the reply that the line relies on counts too, even if another is now better.
    const KeptLine* expected = old && old->moves.size() > 1 ? lineOfMove(next, old->moves[1]) : nullptr;
    const int evidence = 1 + std::max({next.depth, best.depth, expected ? expected->depth : 0});
    const int standing = old ? old->depth : depth;
    const bool isFact = isKnown && best.score.isDecisive() && !(old && old->score.isDecisive());
    if (evidence < standing && next.depth + 1 < depth && !isFact && !(old && old->isInDoubt()))
        return;

    KeptLine line{forTheMover(best.score), best.moves, std::max(evidence, standing)};
    line.moves.insert(line.moves.begin(), move);
    if (!isKnown) {
        line.low = forTheMover(highestOf(next));
        line.high = forTheMover(lowestOf(next));
        line.score = std::clamp(old->score, line.low, line.high);
        line.moves = old->moves;
    }
    putLine(*this, line);
    sortKeptLines(*this);
    if (isKnown && countMoves(at.position()) == 1)
        depth = std::max(depth, std::min(next.depth + 1, maxSearchDepth));
}

void KeptPosition::takeDraw(Move move) {
    const KeptLine* old = lineOfMove(*this, move);
    const bool fits = old && old->score == Score::draw();
    putLine(*this,
            {Score::draw(), fits ? old->moves : std::vector{move}, std::max(depth, old ? old->depth : 0)});
    sortKeptLines(*this);
}

} // namespace shashki
