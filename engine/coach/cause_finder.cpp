// One rule: a cause is the first thing that happens in the checked play after the one move, and not after the
// other. A tactic happens at once, so it comes before any name of strategy.

#include "coach/cause_finder.h"

#include "coach/move_scores.h"
#include "coach/positional_causes.h"
#include "coach/tactic.h"
#include "game/exchange.h"
#include "rules/move_generator.h"
#include "tables/tables.h"

namespace shashki {
namespace {

/// Whether a search over all defences bears out what the line of `cause` wins.
bool isForced(const Cause& cause, const SearchLimits& limits) {
    const Line& line = cause.line;
    const int gain = hasMove(line.position()) ? cause.taken() - cause.given() : maxPiecesPerSide * 2;
    const Stake stake{cause.attacker(), line.start(), gain, gain <= 0 && cause.crowns()};
    const ForcingLimits within{.plies = line.plies() - 1,
                               .freeMoves = std::max(2, static_cast<int>(freePlies(line).size()) + 1),
                               .nodes = std::max(ForcingLimits().nodes, 4 * limits.nodes.value_or(0))};
    return forcedLine(line.positionAt(1), stake, within).has_value();
}

/// Not if the capture takes back, nor if the defender soon has a king, a man or a level game for it.
bool isForNothing(const Play& best) {
    constexpr int soon = 10;
    const Line& line = best.line;
    for (int ply = 1; ply <= std::min(soon, line.plies()); ++ply) {
        const Position& position = line.positionAt(ply);
        if (position.kings(best.defender()).count() > line.start().kings(best.defender()).count() ||
            (!mustCapture(position) && gainAt(line, ply, best.attacker()) <= 0))
            return false;
    }
    const bool isLevel = materialLead(line.start()) >= 0 && best.score < betterScore;
    return !isLevel && best.stake.base.pieceCount() == line.start().pieceCount();
}

/// Whether the defender can capture in another way, and then loses neither material nor a road to a king.
bool hasWayOut(const Play& play) {
    const Line& line = play.line;
    const Stake king{.attacker = play.attacker(), .base = play.stake.base, .isKing = true};
    for (int ply = 1; ply < line.plies(); ply += 2)
        for (const Move move : legalMoves(line.positionAt(ply)))
            if (const Position next = line.positionAt(ply).after(move);
                move.isCapture() && move != line.moves()[ply] && !shotLine(next, play.stake) &&
                !shotLine(next, king))
                return true;
    return false;
}

/// What one side gets from the end of a game, set against what it gets after the other move.
class Comparison {
public:
    /// `otherMove` is the position before the move, and the other move.
    Comparison(Checker checker, Outset outset, Line otherMove)
        : checker_(std::move(checker)), outset_(std::move(outset)), otherMove_(std::move(otherMove)) {}

    std::optional<Cause> tactic() {
        const Play forcing = playForcing(checker_, outset_);
        std::optional<Cause> tactic = forcing.isWon ? tacticOf(forcing.line) : std::nullopt;
        if (!tactic || happensAnyway(*tactic))
            return std::nullopt;
        tactic->isForced = isForced(*tactic, checker_.limits);
        if (!tactic->isForced && hasWayOut(forcing))
            return std::nullopt;
        if (tactic->kind == Cause::Kind::Loose && !(tactic->isForced && isForNothing(outset_.guide)))
            tactic->kind = Cause::Kind::Capture;
        if (!countReturn(*tactic))
            return std::nullopt;
        // A man that is given for enough in return spoils nothing, and a move that only holds has missed no
        // gain, unless it wins back what is lost.
        const Position& start = forcing.line.start();
        const bool tells = outset_.isOwnChoice() ? mustCapture(start) || materialLead(start) < 0
                                                 : tactic->kind != Cause::Kind::Capture;
        return tells || forcing.score >= betterScore || start.rules().noMoveWins ? tactic : std::nullopt;
    }

    /// Small searches lose the thread of a deep win, so a clear advantage with no name is played out again.
    std::optional<Cause> named() {
        constexpr int closerLook = 4;
        std::optional<Cause> cause = causeBy(namedCause);
        if (cause || outset_.guide.score < betterScore * 2 || !checker_.limits.nodes)
            return cause;
        *checker_.limits.nodes *= closerLook;
        plays_.clear();
        return causeBy(namedCause);
    }

    std::optional<Cause> unnamed() { return causeBy(unnamedCause); }

private:
    /// After the other move the same piece may be taken at once, and only be won back sooner; or the same
    /// king may be made, and only be worth less.
    bool happensAnyway(const Cause& tactic) const {
        const std::span<const Move> other = outset_.other.line.moves();
        if (tactic.line.plies() == 1)
            return !other.empty() && other.front() == tactic.line.moves().front();
        return tactic.kind == Cause::Kind::Breakthrough && replayedAfter(otherMove_, tactic.line);
    }

    /// Captures of which the defender soon wins a part back are counted after that. False if it wins all
    /// back.
    bool countReturn(Cause& tactic) const {
        using enum Cause::Kind;
        constexpr std::size_t soon = 5;
        if (tactic.kind != Capture && (tactic.kind != Exchange || tactic.isForced))
            return true;
        Line game = outset_.game;
        game.append(tactic.line.moves());
        if (!hasMove(game.position()))
            return true;
        const std::vector<Move> best = checker_.search(game).lines.front().moves;
        const Line sequel = playedToRest(game.position(), std::span(best).first(std::min(soon, best.size())));
        const Stake stake{tactic.attacker(), game.position()};
        const int change = stake.pieceGain(sequel.position());
        if (change >= 0 || crowningPly(sequel, tactic.attacker()))
            return true;
        int end = 1;
        while (stake.pieceGain(sequel.positionAt(end)) > change || mustCapture(sequel.positionAt(end)))
            ++end;
        tactic.line.append(sequel.moves().first(end));
        tactic.kind = Exchange;
        tactic.isForced = false;
        return tactic.taken() > tactic.given();
    }

    std::optional<Cause> causeBy(std::optional<Cause> (*find)(const Evidence&)) {
        if (plays_.empty()) {
            plays_ = playOut(checker_, outset_);
            escape_ =
                plays_.front().turns.empty() ? std::nullopt : escapeFrom(plays_.front().line.moves().front());
        }
        // With nothing to compare, only a gain can be told.
        if (plays_.front().turns.empty() || (otherMove_.plies() == 0 && !plays_.front().isDecided()))
            return std::nullopt;
        std::optional<Cause> cause = find({checker_, plays_, outset_.other, otherMove_, escape_});
        if (cause) {
            const auto winsIt = [&](const Play& play) { return play.isWon && play.line == cause->line; };
            cause->isForced = std::ranges::any_of(plays_, winsIt) && isForced(*cause, checker_.limits);
            cause->escape = cause->escape ? cause->escape : escape_;
        }
        return cause;
    }

    /// The one good defence after the other move, where the attacker begins with `first` there too.
    std::optional<Line> escapeFrom(Move first) const {
        Line line = otherMove_;
        const bool isOwn = outset_.isOwnChoice();
        if (line.plies() == 0 || mustCapture(outset_.game.position().after(first)) ||
            (!isOwn && (first.isCapture() || !legalMoves(line.position()).contains(first))))
            return std::nullopt;
        if (!isOwn)
            line.push(first);
        // To take back is no defence.
        const Position position = line.position();
        if (mustCapture(position) ? isOwn || leadAfterCaptures(position) <= materialLead(position)
                                  : countMoves(position) < 2)
            return std::nullopt;
        const SearchInfo info = checker_.search(line, {}, 2);
        const bool standsAlone = info.lines.size() == 1 ? -info.score() < outset_.other.score - betterScore
                                                        : info.score() - info.lines[1].score >= onlyMoveLead;
        const bool isPlayed = !isOwn && info.best() == outset_.game.moves().back();
        if (!standsAlone || isPlayed || -info.score() > outset_.other.score + Score(15))
            return std::nullopt;
        line.push(info.lines.front().moves.front());
        return playedToRest(line.start(), line.moves());
    }

    Checker checker_;
    Outset outset_;
    Line otherMove_;
    std::vector<Play> plays_;
    std::optional<Line> escape_;
};

/// Material is counted from where the captures that `line` begins with are over.
Position settled(const Position& start, const ScoredLine& line) {
    const Line played = playedToRest(start, line.moves);
    return played.positionAt(firstRest(played, int{line.moves.front().crowns()}).value_or(0));
}

/// The move and its reply, played on far enough to compare.
ScoredLine playedLine(const Checker& checker, Line game, const ReviewedMove& reviewed) {
    constexpr int fewPlies = 12;
    const int start = game.plies();
    game.push(reviewed.move);
    game.append(reviewed.reply);
    while (game.plies() < start + fewPlies && hasMove(game.position()))
        game.append(checker.search(game).lines.front().moves);
    return {reviewed.score, {game.moves().begin() + start, game.moves().end()}};
}

Comparison whatIsAllowed(const Checker& checker, Line game, const ScoredLine& played,
                         const ScoredLine& best) {
    const Position before = game.position();
    const auto answer = [&, base = settled(before, best)](const ScoredLine& line) {
        return playAlong(before.after(line.moves.front()),
                         {-line.score, {line.moves.begin() + 1, line.moves.end()}}, base);
    };
    game.push(played.moves.front());
    return {checker, {game, answer(played), answer(best)}, Line(before, std::array{best.moves.front()})};
}

Comparison whatIsMissed(const Checker& checker, const Line& game, const ScoredLine& played,
                        const ScoredLine& best) {
    const Position& before = game.position();
    const Position base = settled(before, played);
    return {checker,
            {game, playAlong(before, best, base), playAlong(before, played, base)},
            Line(before, std::array{played.moves.front()})};
}

/// The position is as won as it was, but a repetition or a count of moves now draws the game.
std::optional<Cause> moveCount(const Engine& engine, const Position& before, const ReviewedMove& reviewed) {
    const Tables* tables = engine.options().tables.get();
    const Position after = before.after(reviewed.move);
    if (reviewed.score != Score::draw() || !tables || tables->result(after) != TableResult::Loss)
        return std::nullopt;
    return Cause{Cause::Kind::MoveCount, Line(after), SquareSet(reviewed.move.to()), {}, 0};
}

std::optional<Cause> firstCause(const std::vector<Comparison*>& comparisons) {
    for (const auto kind : {&Comparison::tactic, &Comparison::named, &Comparison::unnamed})
        for (Comparison* each : comparisons)
            if (std::optional<Cause> cause = (each->*kind)())
                return cause;
    return std::nullopt;
}

} // namespace

SearchLimits causeLimits(const ReviewOptions& options) {
    constexpr double share = 0.25;
    return {.depth = options.depth,
            .nodes = std::clamp<std::uint64_t>(nodesFor(share, options), 2'000, 30'000),
            .drawRules = options.drawRules};
}

std::optional<Cause> findHarm(const Checker& checker, const Line& before, const ReviewedMove& reviewed) {
    Comparison allowed = whatIsAllowed(checker, before, playedLine(checker, before, reviewed), reviewed.best);
    const std::optional<Cause> count = moveCount(checker.engine, before.position(), reviewed);
    return count ? count : firstCause({&allowed});
}

std::optional<Cause> findCause(const Checker& checker, const Line& before, const ReviewedMove& reviewed) {
    const Position& position = before.position();
    if (std::optional<Cause> cause = moveCount(checker.engine, position, reviewed))
        return cause;
    const ScoredLine played = playedLine(checker, before, reviewed);
    Comparison allowed = whatIsAllowed(checker, before, played, reviewed.best);
    Comparison missed = whatIsMissed(checker, before, played, reviewed.best);
    // What the move has changed says which of the two matters more.
    const bool hasFallen = -played.score >= std::min(betterScore, reviewed.best.score);
    return hasFallen ? firstCause({&allowed, &missed}) : firstCause({&missed, &allowed});
}

std::optional<Cause> findIdea(const Checker& checker, const Line& game, const ScoredLine& best) {
    const Position& position = game.position();
    const bool takesBack = game.plies() > 0 && game.moves().back().isCapture();
    const Position base = takesBack ? playedToRest(position, {}).position() : position;
    const Play nothing{.stake = {position.toMove(), base}, .line = Line(position)};
    Comparison idea(checker, {game, playAlong(position, best, base), nothing}, Line(position));
    return firstCause({&idea});
}

std::optional<Cause> findThreat(const Position& position) {
    const Position passed = position.passed();
    const std::optional<Line> line =
        mustCapture(position) ? std::nullopt
                              : forcedLine(passed, {passed.toMove(), passed}, {.plies = 11, .freeMoves = 1});
    return line && line->plies() > 0 ? tacticOf(*line) : std::nullopt;
}

} // namespace shashki
