#include "coach/cause_finder.h"

#include "coach/move_scores.h"
#include "coach/positional_causes.h"
#include "coach/tactic.h"
#include "game/exchange.h"
#include "rules/move_generator.h"
#include "tables/tables.h"

namespace shashki {
namespace {

/// From here on a worse defence changes only how soon the game is lost.
constexpr Score decidedScore(120);

/// After the attacker's first move. A node of a proof costs a fraction of the engine's.
ForcingLimits proofLimits(const Position& position, const SearchLimits& limits) {
    const int plies = position.rules().noMoveWins ? 25 : readablePlies;
    return {.plies = std::min(plies, 2 * limits.depth.value_or(plies)),
            .freeMoves = 6,
            .nodes = 8 * limits.nodes.value_or(0)};
}

/// Where the material is counted from: an exchange that is under way is played out first.
Position settled(const Position& position) {
    return playedToRest(position, {}).position();
}

/// One side's prospects after one of the two moves that are compared.
class Prospects {
public:
    /// `best` is of the position at the end of `game`, and may have no moves if the game is over.
    Prospects(Engine& engine, Line game, ScoredLine best, const Position& base, const SearchLimits& limits,
              const std::stop_token& stop)
        : engine_(engine), game_(std::move(game)),
          best_(std::move(best)), stake_{game_.position().toMove(), base}, limits_(limits), stop_(stop) {}

    Score score() const { return best_.score; }
    const Stake& stake() const { return stake_; }
    Line line() const { return playedToRest(game_.position(), best_.moves); }

    const NaturalPlay& play() {
        if (!play_)
            play_ = playNaturally(engine_, game_, surePart(best_.moves), stake_, limits_, stop_);
        return *play_;
    }

    /// Natural play that comes to a crisis within `plies`: against the best defence, or else against one that
    /// is as good.
    std::optional<NaturalPlay> playToCrisis(int plies) {
        const auto isTelling = [&](const NaturalPlay& each) {
            return each.endsInCrisis() && each.line.plies() <= plies && hasNoSlip(each);
        };
        if (isTelling(play()))
            return play();
        if (!std::exchange(areOthersPlayed_, true) && !play().turns.empty())
            playOtherDefences(play().turns.front());
        const auto other = std::ranges::find_if(others_, isTelling);
        return other == others_.end() ? std::nullopt : std::optional(*other);
    }

    /// The engine's line soon gives men away for a king, and the attacker is none the worse.
    std::optional<Cause> sacrifice() const {
        constexpr int soon = 11;
        const Line best = line();
        const std::optional<int> king = crowningPly(best, stake_.attacker);
        const std::optional<int> rest = king ? firstRest(best, *king) : std::nullopt;
        if (best.start().rules().noMoveWins || score() <= -betterScore || !king || !rest || *rest > soon)
            return std::nullopt;
        const Cause cause{
            .kind = Cause::Kind::Sacrifice,
            .line = best.truncated(*rest),
            .men =
                originsOf(best, *rest, best.positionAt(*rest).kings(stake_.attacker) - best.start().kings())};
        const bool isPaidFirst = best.positionAt(*king - 1).own().count() < best.start().own().count();
        return isPaidFirst && cause.crowns() && cause.given() > cause.taken() ? std::optional(cause)
                                                                              : std::nullopt;
    }

    /// Whether the engine's line crowns a man of the attacker's by about `ply`.
    bool crownsBy(int ply) const {
        constexpr int slack = 8;
        const std::optional<int> crowning = crowningPly(line(), stake_.attacker);
        return crowning && *crowning <= ply + slack;
    }

    /// The first move and what it forces, where the attacker is none the worse for it. It is marked as forced
    /// if what it shows is no more than every defence loses.
    const std::optional<Cause>& proof() {
        if (!std::exchange(isProofSought_, true) && !best_.moves.empty())
            proof_ = prove();
        return proof_;
    }

    /// The most that the engine's line has won for good by about `ply`.
    int gainBy(int ply) const {
        constexpr int slack = 6;
        const Line best = line();
        int gain = std::numeric_limits<int>::min();
        for (int each = std::min(1, best.plies()); each <= std::min(ply + slack, best.plies()); ++each)
            if (stake_.isWonIn(best.positionAt(each)))
                gain = std::max(gain, stake_.materialGain(best.positionAt(each)));
        return std::max(0, gain);
    }

    /// For the attacker, by a small search.
    Score scoreAfter(const Line& line) const {
        Line whole = game_;
        whole.append(line.moves());
        const Score score = engine_.search(whole, limits_, stop_).score();
        return line.plies() % 2 == 0 ? score : -score;
    }

    bool keepsAdvantage(const Line& line) const {
        return scoreAfter(line) >= std::min(score(), plainLoss) - betterScore;
    }

private:
    /// Whether the score stays where the best play has it, so that `play` owes nothing to an error of either
    /// side. It may rise in the crisis itself, as the defender has refused to give a man.
    bool hasNoSlip(const NaturalPlay& play) const {
        const Score ceiling = score() >= decidedScore ? Score::infinity() : score() + Score(60);
        return std::ranges::all_of(play.turns, [&](const NaturalPlay::Turn& turn) {
            const Score here = scoreAfter(play.line.truncated(turn.ply));
            return here >= std::min(score(), plainLoss) - betterScore &&
                   here <= ceiling + (turn.safe.empty() ? betterScore : Score());
        });
    }

    void playOtherDefences(const NaturalPlay::Turn& turn) {
        const Line opening = play().line.truncated(turn.ply);
        Line whole = game_;
        whole.append(opening.moves());
        SearchLimits limits = limits_;
        limits.lines = 3;
        limits.onlyMoves = turn.safe;
        const SearchInfo defences = engine_.search(whole, limits, stop_);
        for (const ScoredLine& defence : defences.lines) {
            if (score() < decidedScore && defences.score() - defence.score > betterScore)
                break;
            Line guide = opening;
            guide.push(defence.moves.front());
            others_.push_back(playNaturally(engine_, game_, guide.moves(), stake_, limits_, stop_));
        }
    }

    std::optional<Line> forced(const Stake& stake, const ForcingLimits& limits) const {
        Line line(game_.position(), std::array{best_.moves.front()});
        const std::optional<Line> rest = forcedLine(line.position(), stake, limits);
        if (!rest)
            return std::nullopt;
        line.append(rest->moves());
        return line;
    }

    std::optional<Cause> prove() const {
        const Stake king{.attacker = stake_.attacker, .base = stake_.base, .isKing = true};
        ForcingLimits limits = proofLimits(game_.position(), limits_);
        std::optional<Line> line = forced(stake_, {.plies = limits.plies, .freeMoves = 0});
        line = line ? line : forced(stake_, limits);
        if (!line && !game_.position().rules().noMoveWins)
            line = forced(king, {.plies = limits.plies, .freeMoves = 3, .nodes = limits.nodes / 4});
        if (!line || !keepsAdvantage(*line))
            return std::nullopt;
        limits.freeMoves = static_cast<int>(freePlies(*line).size());
        const int shown = stake_.pieceGain(line->position());
        std::optional<Line> exact = line->start().rules().noMoveWins ? line : std::nullopt;
        if (!exact)
            exact = forced(shown > 0 ? Stake{stake_.attacker, stake_.base, shown} : king,
                           {line->plies() - 1, std::max(limits.freeMoves, 2), limits.nodes});
        const bool isExact = exact && exact->plies() == line->plies();
        return Cause{.kind = Cause::Kind::Material, .line = *line, .isForced = isExact};
    }

    Engine& engine_;
    Line game_;
    ScoredLine best_;
    Stake stake_;
    const SearchLimits& limits_;
    const std::stop_token& stop_;
    std::optional<NaturalPlay> play_;
    std::optional<Cause> proof_;
    bool isProofSought_ = false;
    std::vector<NaturalPlay> others_;
    bool areOthersPlayed_ = false;
};

/// A proven line as far as the defender's last free move.
NaturalPlay playAlong(const Line& proven, const Stake& stake) {
    NaturalPlay play{stake, proven};
    for (const int ply : freePlies(proven)) {
        play.turns.push_back({ply, proven.positionAt(ply), safeMoves(proven.positionAt(ply), stake)});
        if (play.endsInCrisis()) {
            play.line = proven.truncated(ply);
            break;
        }
    }
    return play;
}

/// Sets what one side gets after a move against what it gets after the other move, if there is one.
class Comparison {
public:
    Comparison(Prospects& here, Prospects* there, std::optional<Square> left = {})
        : here_(here), there_(there), left_(left) {}

    std::optional<Cause> tactic() {
        const std::optional<Cause>& proof = here_.proof();
        std::optional<Cause> tactic = proof ? tacticOf(proof->line) : std::nullopt;
        if (!tactic || !isDifference(tactic->line))
            return std::nullopt;
        tactic->isForced = proof->isForced;
        if (tactic->kind == Cause::Kind::Loose && !(tactic->isForced && isForNothing(*tactic)))
            tactic->kind = Cause::Kind::Capture;
        return tactic;
    }

    /// The defender is brought to have no safe move: by force, or else by natural play.
    std::optional<Cause> crisis() {
        if (const std::optional<Cause>& proof = here_.proof(); proof && isDifference(proof->line)) {
            const NaturalPlay play = playAlong(proof->line, here_.stake());
            if (std::optional<Cause> cause = play.endsInCrisis() ? causeAtEndOf(play) : std::nullopt) {
                cause->line = proof->line;
                cause->isForced = proof->isForced;
                return cause;
            }
        }
        constexpr int nearPlies = 11;
        return naturalCrisis(nearPlies);
    }

    /// A shot or an attack on a man that has moved, several moves on, is only how one line happens to end.
    std::optional<Cause> naturalCrisis(int plies) {
        const int directPlies = plies - 4;
        const std::optional<NaturalPlay> play =
            here_.score() >= betterScore ? here_.playToCrisis(plies) : std::nullopt;
        const std::optional<Cause> cause = play ? causeAtEndOf(*play) : std::nullopt;
        const bool isChance =
            cause && (cause->kind == Cause::Kind::ShotThreat || cause->kind == Cause::Kind::Material);
        // A side with a king is seldom short of moves, unless a proof shows it.
        const bool hasKing = play && cause && cause->kind == Cause::Kind::NoMoves &&
                             !play->line.start().rules().noMoveWins &&
                             play->line.position().kings(play->defender()).any();
        return hasKing || (isChance && cause->crisis > directPlies) ? std::nullopt : cause;
    }

    /// Captures that win a piece at once, though the defender gets some play for it.
    std::optional<Cause> capture() const {
        const auto captures = [](const Prospects& prospects) {
            return playedToRest(prospects.line().start(), {});
        };
        const Line line = captures(here_);
        const Stake& stake = here_.stake();
        std::optional<Cause> tactic =
            line.plies() > 0 && !line.start().rules().noMoveWins ? tacticOf(line) : std::nullopt;
        if (!tactic || here_.line().moves().front() != line.moves().front() ||
            stake.pieceGain(line.position()) <= std::max(0, stake.pieceGain(captures(*there_).position())))
            return std::nullopt;
        tactic->kind = tactic->kind == Cause::Kind::Loose ? Cause::Kind::Capture : tactic->kind;
        return tactic;
    }

    std::optional<Cause> feature() {
        // In giveaway a king is no gain, and a small search says little.
        if (here_.stake().base.rules().noMoveWins)
            return here_.score() * 2 >= betterScore ? lastingCause(here_.play(), there_->play())
                                                    : std::nullopt;
        const std::optional<Cause> cause = here_.score() >= betterScore && !here_.crownsBy(0)
                                               ? lastingCause(here_.play(), there_->play())
                                               : std::nullopt;
        if (!cause || !here_.keepsAdvantage(cause->line))
            return std::nullopt;
        // One idle man does not explain a lost game.
        return cause->kind == Cause::Kind::BackwardMan && here_.score() >= betterScore * 2 ? std::nullopt
                                                                                           : cause;
    }

    std::optional<Cause> sacrifice() const {
        return there_->crownsBy(0) || there_->sacrifice() ? std::nullopt : here_.sacrifice();
    }

    /// An exchange relieves only a side that would otherwise stand worse.
    std::optional<Cause> resource() {
        const std::optional<Cause> cause = resourceIn(here_.play(), there_->play());
        const bool relieves = here_.score() < betterScore && there_->score() * 2 < -betterScore;
        return cause && (cause->kind != Cause::Kind::Relief || relieves) ? cause : std::nullopt;
    }

private:
    /// Whether the other move does not come to as much.
    bool isDifference(const Line& line) {
        if (!there_)
            return true;
        if (!hasMove(line.position()))
            return there_->score() <= Score::maxEstimate();
        const Stake& stake = here_.stake();
        const Stake king{.attacker = stake.attacker, .base = stake.base, .isKing = true};
        if (stake.pieceGain(line.position()) <= 0 && king.isWonIn(line.position()))
            return !there_->crownsBy(line.plies());
        return stake.materialGain(line.position()) > there_->gainBy(line.plies());
    }

    /// Nothing if the other move comes to the same. A king that the attacker gets either way is a matter of a
    /// race.
    std::optional<Cause> causeAtEndOf(const NaturalPlay& play) {
        using enum Cause::Kind;
        Cause cause = causeOfCrisis(play, there_ ? &there_->play() : nullptr, left_);
        if (!there_)
            return cause;
        constexpr int slack = 4;
        const NaturalPlay& other = there_->play();
        const bool comesToo = other.endsInCrisis() && other.line.plies() <= cause.crisis + slack;
        if (comesToo && there_->score() >= betterScore)
            return std::nullopt;
        const bool isAboutKing = cause.kind == KingRoad || cause.kind == WeakFlank || cause.kind == BackRank;
        if (isAboutKing && there_->crownsBy(cause.crisis)) {
            cause.kind = Race;
            return hasRunner(play.line.start(), play.defender()) ? std::optional(cause) : std::nullopt;
        }
        return isAboutKing || !comesToo || there_->gainBy(cause.crisis) == 0 ? std::optional(cause)
                                                                             : std::nullopt;
    }

    /// Not if it takes back, nor if the defender soon has a king or a man for it.
    bool isForNothing(const Cause& tactic) const {
        constexpr int soon = 10;
        const Line line = here_.line();
        const Side defender = opponent(tactic.attacker());
        for (int ply = 1; ply <= std::min(soon, line.plies()); ++ply) {
            const Position& position = line.positionAt(ply);
            if (position.kings(defender).count() > line.start().kings(defender).count() ||
                (!mustCapture(position) && gainAt(line, ply, tactic.attacker()) <= 0))
                return false;
        }
        return here_.stake().base.pieceCount() == line.start().pieceCount();
    }

    Prospects& here_;
    Prospects* there_;
    std::optional<Square> left_;
};

/// The best move would have met the reply to the played one with a tactic.
std::optional<Cause> prevention(const Position& before, const ReviewedMove& reviewed) {
    Line line(before, std::array{reviewed.best.moves.front()});
    if (reviewed.reply.empty() || !legalMoves(line.position()).contains(reviewed.reply.front()) ||
        reviewed.reply.front().isCapture())
        return std::nullopt;
    line.push(reviewed.reply.front());
    const std::optional<Line> answer = shotLine(line.position(), {reviewed.mover, line.positionAt(1)});
    if (!answer || answer->plies() == 0)
        return std::nullopt;
    line.append(answer->moves());
    return Cause{
        .kind = Cause::Kind::Prevention, .line = line, .men = SquareSet(reviewed.reply.front().from())};
}

/// The position is as won as it was, but a repetition or a count of moves now draws the game.
std::optional<Cause> moveCount(const Engine& engine, const Position& after, const ReviewedMove& reviewed) {
    const Tables* tables = engine.options().tables.get();
    if (reviewed.score != Score::draw() || !tables || tables->result(after) != TableResult::Loss)
        return std::nullopt;
    return Cause{.kind = Cause::Kind::MoveCount, .line = Line(after), .men = SquareSet(reviewed.move.to())};
}

ScoredLine withoutFirstMove(const ScoredLine& line) {
    return {-line.score, {line.moves.begin() + 1, line.moves.end()}};
}

Line followedBy(Line line, Move move) {
    line.push(move);
    return line;
}

} // namespace

SearchLimits causeLimits(const ReviewOptions& options) {
    constexpr double share = 0.07;
    return {.depth = options.depth,
            .nodes = std::clamp<std::uint64_t>(nodesFor(share, options), 5'000, 100'000),
            .drawRules = options.drawRules};
}

std::optional<Cause> findCause(Engine& engine, const Line& before, const ReviewedMove& reviewed,
                               const SearchLimits& limits, const std::stop_token& stop) {
    const Position& position = before.position();
    if (std::optional<Cause> cause = moveCount(engine, position.after(reviewed.move), reviewed))
        return cause;
    ScoredLine played{reviewed.score, {reviewed.move}};
    played.moves.insert(played.moves.end(), reviewed.reply.begin(), reviewed.reply.end());
    // Among captures, each is measured against where the other leads.
    const auto prospects = [&](const Line& game, const ScoredLine& line, const ScoredLine& other) {
        const Line otherLine = playedToRest(position, other.moves);
        return Prospects(
            engine, game, line,
            otherLine.positionAt(firstRest(otherLine, int{other.moves.front().crowns()}).value_or(0)), limits,
            stop);
    };
    const ScoredLine& best = reviewed.best;
    Prospects theirsNow = prospects(followedBy(before, reviewed.move), withoutFirstMove(played), best);
    Prospects theirsAtBest = prospects(followedBy(before, best.moves.front()), withoutFirstMove(best), best);
    Prospects ownNow = prospects(before, played, played);
    Prospects ownAtBest = prospects(before, best, played);
    const Square left = reviewed.move.from();
    Comparison allowed(theirsNow, &theirsAtBest,
                       left == best.moves.front().from() ? std::nullopt : std::optional(left));
    Comparison missed(ownAtBest, &ownNow);

    // A move that only holds has missed no gain.
    const bool hadChance = reviewed.best.score >= betterScore;
    const bool regains =
        !position.rules().noMoveWins && materialLead(position) < 0 && best.score > -betterScore;
    const bool hasFallen = reviewed.score < -betterScore;
    const std::vector<std::function<std::optional<Cause>()>> searches{
        [&] { return hadChance && !hasFallen && mustCapture(position) ? missed.tactic() : std::nullopt; },
        [&] {
            // A man that is given for enough in return is not what spoils the game.
            const std::optional<Cause> tactic = allowed.tactic();
            return tactic && (tactic->kind != Cause::Kind::Capture || hasFallen) ? tactic : std::nullopt;
        },
        [&] { return hasFallen ? allowed.capture() : std::nullopt; },
        [&] { return hadChance || regains || mustCapture(position) ? missed.tactic() : std::nullopt; },
        [&] { return hasFallen ? allowed.crisis() : std::nullopt; },
        [&] { return hadChance ? missed.crisis() : std::nullopt; },
        [&] { return allowed.crisis(); },
        [&] { return allowed.sacrifice(); },
        [&] { return missed.sacrifice(); },
        [&] { return allowed.feature(); },
        [&] { return missed.feature(); },
        [&] { return allowed.naturalCrisis(readablePlies); },
        [&] { return missed.naturalCrisis(readablePlies); },
        [&] { return allowed.resource(); },
        [&] { return missed.resource(); },
        [&] { return prevention(position, reviewed); }};
    for (const auto& search : searches)
        if (const std::optional<Cause> cause = search())
            return namedByItsOpening(*cause);
    return std::nullopt;
}

std::optional<Cause> findIdea(Engine& engine, const Line& game, const ScoredLine& best,
                              const SearchLimits& limits, const std::stop_token& stop) {
    const bool takesBack = game.plies() > 0 && game.moves().back().isCapture();
    Prospects prospects(engine, game, best, takesBack ? settled(game.position()) : game.position(), limits,
                        stop);
    Comparison comparison(prospects, nullptr);
    const std::optional<Cause> tactic = comparison.tactic();
    const std::optional<Cause> cause = tactic ? tactic : comparison.crisis();
    return cause ? std::optional(namedByItsOpening(*cause)) : std::nullopt;
}

std::optional<Cause> findThreat(const Position& position) {
    const Position passed = position.passed();
    const std::optional<Line> line =
        mustCapture(position) ? std::nullopt
                              : forcedLine(passed, {passed.toMove(), passed}, {.plies = 11, .freeMoves = 1});
    return line && line->plies() > 0 ? tacticOf(*line) : std::nullopt;
}

} // namespace shashki
