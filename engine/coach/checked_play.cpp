#include "coach/checked_play.h"

#include "coach/tactic.h"
#include "eval/win_chance.h"
#include "rules/move_generator.h"

namespace shashki {
namespace {

constexpr int mostPlies = 25;
/// The last plies of an engine's line have hardly been searched.
constexpr int unsurePlies = 9;

Play::Turn turnAt(const Line& line, int ply, const Stake& stake) {
    const Position& position = line.positionAt(ply);
    std::optional<Line> threat = shotLine(position.passed(), stake);
    return {ply, position, safeMoves(position, stake), threat && threat->plies() > 0 ? threat : std::nullopt};
}

bool isAsGood(Score score, Score best) {
    constexpr Score margin(30);
    constexpr Score hopeless(-400);
    return score >= best - margin || best <= hopeless;
}

class PlayChecker {
public:
    PlayChecker(const Checker& checker, const Outset& outset)
        : checker_(checker), outset_(outset),
          guide_(outset.guide), play_{guide_.stake, guide_.score, Line(outset.game.position())} {}

    /// Stops at the defender's turn number `turns`, unless that has no safe move.
    PlayChecker& playUntil(std::size_t turns) {
        while (!play_.isWon && hasMove(position()) && play_.line.plies() < mostPlies) {
            raiseStake();
            if (position().toMove() == play_.attacker())
                attack();
            else if (!defend(turns))
                break;
            play_.isWon = hasGained();
        }
        return *this;
    }

    /// At a turn where playUntil() has stopped: the play after each of the few best quiet moves.
    std::vector<PlayChecker> branches() const {
        constexpr int few = 3;
        std::vector<PlayChecker> branches;
        const std::vector<Move> quiet =
            play_.isWon || play_.turns.empty() ? std::vector<Move>() : quietMoves();
        if (quiet.size() < 2 || play_.turns.back().ply < play_.line.plies())
            return branches;
        const Score best = checker_.search(gameWith({})).score();
        for (const ScoredLine& line : checker_.search(gameWith({}), quiet, few).lines) {
            Play& play = branches.emplace_back(*this).play_;
            play.line.push(line.moves.front());
            play.isSound = isAsGood(line.score, best);
        }
        return branches;
    }

    bool begins(const Line& line) const {
        return line.plies() >= play_.line.plies() && line.truncated(play_.line.plies()) == play_.line;
    }

    /// A line is no better than its end, so it is cut back to where the attacker still has its score. It also
    /// ends where the defender gives way, unless a short try shows why.
    Play checked() {
        constexpr int shortTry = 6;
        constexpr int readablePlies = 13;
        play_.isWon = play_.isWon && keepsScore({});
        // A small advantage that ends as a large one owes that to an error which the search has not seen.
        if (play_.isWon && play_.turns.size() > 1 && play_.concession == 0 && play_.score < betterScore * 2)
            play_.isWon = checker_.scoreFor(play_.attacker(), gameWith({})) <= play_.score + plainLoss;
        // Nor is a small search to be trusted that a position which is only worse has no safe move to hold
        // it.
        if (play_.concession > 0 && play_.score < plainLoss) {
            cutAt(std::exchange(play_.concession, 0));
            play_.isWon = false;
        }
        if (play_.concession > 0 &&
            (!play_.isWon || play_.turns.back().ply > std::max(play_.concession + shortTry, readablePlies)))
            concedeAt(play_.concession);
        while (play_.turns.size() > 1 && play_.concession == 0 && !play_.isWon && !isGuided() &&
               !keepsScore({}, play_.turns.size() > 3 ? 1 : 5))
            cutAt(play_.turns[play_.turns.size() - 2].ply);
        // Tricks that do not win a lost man back explain nothing.
        const int least = play_.stake.pieces.value_or(1);
        const auto level =
            std::find_if(play_.turns.rbegin(), play_.turns.rend(), [&](const Play::Turn& turn) {
                return play_.stake.pieceGain(turn.position) < least;
            });
        if (play_.isWon && level != play_.turns.rbegin() && level != play_.turns.rend() &&
            !position().rules().noMoveWins)
            concedeAt(play_.concession > 0 ? std::min(play_.concession, level->ply) : level->ply);
        return play_;
    }

private:
    const Position& position() const { return play_.line.position(); }

    Line gameWith(std::span<const Move> moves) const {
        Line whole = outset_.game;
        whole.append(play_.line.moves());
        whole.append(moves);
        return whole;
    }

    /// Past a won game's score, more is only a matter of time.
    Score leastScore() const { return std::min(play_.score, Score(160)) - betterScore; }
    bool keepsScore(std::span<const Move> moves, int effort = 1) const {
        return checker_.scoreFor(play_.attacker(), gameWith(moves), effort) >= leastScore();
    }

    void cutAt(int ply) {
        play_.line = play_.line.truncated(ply);
        std::erase_if(play_.turns, [ply](const Play::Turn& turn) { return turn.ply > ply; });
    }

    void concedeAt(int ply) {
        cutAt(ply);
        play_.concession = ply;
        play_.isWon = false;
    }

    /// What the attacker gets after the other move too, and not much later, does not count.
    void raiseStake() {
        constexpr int kingSlack = 9;
        const Line& line = outset_.other.line;
        const int ply = play_.line.plies();
        const auto atLeast = [&](int pieces) {
            play_.stake.pieces = std::max(play_.stake.pieces.value_or(1), pieces);
        };
        if (const std::optional<int> king = crowningPly(line, play_.attacker());
            king && *king <= ply + kingSlack)
            atLeast(1);
        while (otherPlies_ < std::min(line.plies(), 2 * ply + 3))
            if (const Position& there = line.positionAt(++otherPlies_); guide_.stake.isWonIn(there))
                atLeast(guide_.stake.pieceGain(there) + 1);
    }

    bool hasGained() const {
        const Stake king{.attacker = play_.attacker(), .base = play_.stake.base, .isKing = true};
        return play_.stake.isWonIn(position()) || (!play_.stake.pieces && king.isWonIn(position()));
    }

    /// The line is still in the part of the guide that has been searched well.
    bool isGuided() const {
        return begins(guide_.line) &&
               guide_.line.plies() - play_.line.plies() > (play_.line.plies() == 0 ? 0 : unsurePlies);
    }

    Move bestMove() const {
        if (countMoves(position()) == 1)
            return legalMoves(position()).front();
        return isGuided() ? guide_.line.moves()[play_.line.plies()]
                          : checker_.search(gameWith({})).lines.front().moves.front();
    }

    bool playShot(Move first) {
        const std::optional<Line> rest = shotLine(position().after(first), play_.stake);
        if (!rest)
            return false;
        Line shot(position(), std::array{first});
        shot.append(rest->moves());
        if (!keepsScore(shot.moves()))
            return false;
        play_.line.append(shot.moves());
        return true;
    }

    void attack() {
        const Move best = bestMove();
        if (playShot(best))
            return;
        const bool isGiven = outset_.isOwnChoice() && play_.line.plies() == 0;
        std::optional<Line> quickest = isGiven ? std::nullopt : shotLine(position(), play_.stake);
        if (!quickest && !isGiven)
            quickest = forcedLine(position(), play_.stake, {11, 3, checker_.limits.nodes.value_or(0) / 2});
        const Move first = quickest && quickest->plies() > 0 ? quickest->moves().front() : best;
        if (first == best || !playShot(first))
            play_.line.push(first == best || keepsScore(std::array{first}) ? first : best);
    }

    bool defend(std::size_t mostTurns) {
        const int ply = play_.line.plies();
        if (!mustCapture(position()) && (play_.turns.empty() || play_.turns.back().ply < ply))
            play_.turns.push_back(turnAt(play_.line, ply, play_.stake));
        if (mustCapture(position()) || play_.turns.back().safe.empty())
            play_.line.push(bestMove());
        else if (play_.turns.size() < mostTurns)
            play_.line.push(safeDefence());
        return play_.line.plies() > ply;
    }

    std::vector<Move> quietMoves() const {
        std::vector<Move> quiet;
        std::ranges::copy_if(play_.turns.back().safe, std::back_inserter(quiet),
                             [&](Move move) { return !mustCapture(position().after(move)); });
        return quiet;
    }

    /// An engine that sees trouble coming gives a man away early, which hides the cause. So a safe move is
    /// played while there is one, and the play notes where that first is not the best.
    Move safeDefence() {
        const std::vector<Move> quiet = quietMoves();
        if (isGuided() && std::ranges::count(quiet, bestMove()) > 0)
            return bestMove();
        const Line game = gameWith({});
        const ScoredLine best = checker_.search(game).lines.front();
        ScoredLine chosen = best;
        for (const std::vector<Move>& moves : {quiet, play_.turns.back().safe}) {
            if (moves.empty())
                continue;
            const bool hasBest = std::ranges::count(moves, best.moves.front()) > 0;
            chosen = hasBest ? best : checker_.search(game, moves).lines.front();
            if (isAsGood(chosen.score, best.score))
                return chosen.moves.front();
        }
        if (play_.concession == 0)
            play_.concession = play_.line.plies();
        return chosen.moves.front();
    }

    const Checker& checker_;
    const Outset& outset_;
    const Play& guide_;
    Play play_;
    int otherPlies_ = 0;
};

} // namespace

SearchInfo Checker::search(const Line& game, std::vector<Move> onlyMoves, int lines) const {
    SearchLimits within = limits;
    within.onlyMoves = std::move(onlyMoves);
    within.lines = lines;
    SearchInfo info = engine.search(game, within, stop);
    for (ScoredLine& line : info.lines)
        line.score = russianEquivalent(line.score, game.start().variant());
    return info;
}

Score Checker::scoreFor(Side side, const Line& game, int effort) const {
    SearchLimits within = limits;
    if (within.nodes)
        *within.nodes *= effort;
    const Score score = russianEquivalent(engine.search(game, within, stop).score(), game.start().variant());
    return game.position().toMove() == side ? score : -score;
}

Play playAlong(const Position& start, const ScoredLine& line, const Position& base) {
    constexpr std::size_t fewTurns = 4;
    Play play{{start.toMove(), base},
              russianEquivalent(line.score, start.variant()),
              playedToRest(start, line.moves)};
    for (const int ply : freePlies(play.line))
        if (play.turns.size() < fewTurns)
            play.turns.push_back(turnAt(play.line, ply, play.stake));
    return play;
}

Play playForcing(const Checker& checker, const Outset& outset) {
    return PlayChecker(checker, outset).playUntil(1).checked();
}

std::vector<Play> playOut(const Checker& checker, const Outset& outset) {
    constexpr std::size_t fewTurns = 3;
    constexpr std::size_t mostTurns = 7;
    // Searched from its end backwards, the guide leaves the engine knowing what the deeper search knew.
    for (int ply = std::min(outset.guide.line.plies(), 2 * int{mostTurns}); ply > 0; ply -= 3) {
        Line game = outset.game;
        game.append(outset.guide.line.moves().first(ply));
        checker.search(game);
    }
    PlayChecker opening(checker, outset);
    opening.playUntil(1);
    const bool isBetter = outset.guide.score >= betterScore;
    const Play first = PlayChecker(opening).playUntil(isBetter ? mostTurns : fewTurns + 1).checked();
    std::vector<Play> plays{first};
    if (!isBetter || (first.isDecided() && first.turns.size() == 1))
        return plays;
    for (std::size_t turn = 1; turn <= std::min(fewTurns, first.turns.size()) && plays.size() == 1; ++turn) {
        for (PlayChecker& branch : opening.playUntil(turn).branches())
            if (plays.size() < 3 && !branch.begins(first.line))
                plays.push_back(branch.playUntil(mostTurns).checked());
    }
    std::ranges::stable_sort(plays, {}, [](const Play& play) {
        return std::tuple(!play.isSound, !play.isDecided(), play.isDecided() ? play.turns.size() : 0);
    });
    return plays;
}

std::vector<Line> triesAt(const Play& play, const Play::Turn& turn, SquareSet men) {
    std::vector<Line> tries;
    for (const Move move : legalMoves(turn.position)) {
        if (!men.contains(move.from()) || std::ranges::count(turn.safe, move) > 0)
            continue;
        if (const std::optional<Line> answer = shotLine(turn.position.after(move), play.stake))
            tries.emplace_back(turn.position, std::array{move}).append(answer->moves());
    }
    return tries;
}

} // namespace shashki
