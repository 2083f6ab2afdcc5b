// A position's value is the better of two: the next position's, and that of the best move that was not
// played. Only the second needs a search. The searches of a round share nothing, so any number of threads
// gives one result.

#include "coach/move_scores.h"

#include "coach/cause.h"
#include "eval/win_chance.h"
#include "game/arbiter.h"
#include "rules/move_generator.h"
#include "tables/tables.h"

#include <mutex>
#include <set>

namespace shashki {
namespace {

/// A move that loses `suspiciousLoss` or more is looked at with this effort.
struct ReviewPass {
    /// Of ReviewOptions::moveTime.
    double share;
    double suspiciousLoss;
};
constexpr std::array<ReviewPass, 4> reviewPasses{{{0.16, 0}, {0.5, 0.035}, {1.8, 0.07}, {6, 0.12}}};
constexpr int lastPass = reviewPasses.size() - 1;
/// A usual speed of one thread.
constexpr double nodesPerMillisecond = 4000;
/// Two searches agree if their chances differ by less.
constexpr double agreement = 0.05;

/// For the other side, `plies` earlier in the game (1) or later (-1).
Score turned(Score score, int plies) {
    if (score.isWin())
        return Score::lossIn(std::max(0, score.plies() + plies));
    return score.isLoss() ? Score::winIn(std::max(0, score.plies() + plies)) : -score;
}

/// The tables' wins of unknown length are all alike.
Score gameScore(const ScoredLine& line) {
    if (!line.score.isDecisive() || line.score.isWin() || line.score.isLoss())
        return line.score;
    return line.score > Score::draw() ? Score::tableWin() : -Score::tableWin();
}

class GameScorer {
public:
    GameScorer(EngineTeam& team, const Line& game, int skipped, const ReviewOptions& options)
        : team_(team), game_(game), first_(skipped), options_(options), positions_(game.plies() + 1) {
        Line line = game.truncated(skipped);
        for (last_ = skipped;; line.push(game.moves()[last_++])) {
            isOver_ = arbitrate(line, options.drawRules, team.tables()).isOver();
            if (isOver_ || last_ == game.plies())
                break;
        }
    }

    std::vector<ReviewedMove> run(const std::function<void(const ReviewProgress&)>& onProgress) {
        ReviewProgress progress;
        for (std::vector<Look> looks = firstLooks(); progress.isFirstLook || !looks.empty();
             looks = laterLooks()) {
            std::vector<SearchInfo> found(looks.size());
            std::mutex mutex;
            progress.total += static_cast<int>(looks.size());
            const auto look = [&](std::size_t item, Engine& engine) {
                found[item] = search(engine, looks[item]);
                const std::scoped_lock lock(mutex);
                ++progress.done;
                if (onProgress)
                    onProgress(progress);
            };
            if (!team_.forEach(looks.size(), look))
                return {};
            for (std::size_t item = 0; item < looks.size(); ++item)
                learn(looks[item], found[item]);
            backUp();
            if (progress.isFirstLook)
                progress = {.isFirstLook = false};
        }
        std::vector<ReviewedMove> moves;
        for (int ply = first_; ply < game_.plies(); ++ply)
            moves.push_back(scored(ply));
        return moves;
    }

private:
    /// One search of the position after `ply` moves.
    struct Look {
        int ply;
        int pass;
        bool withPlayed;

        bool operator==(const Look&) const = default;
        bool operator<(const Look& other) const {
            return std::tie(ply, pass, withPlayed) < std::tie(other.ply, other.pass, other.withPlayed);
        }
    };

    struct Findings {
        /// The best of the moves that were not played, and the depth that its score rests on.
        std::optional<ScoredLine> other;
        int depth = 0;
        /// By the last search of all its moves.
        Score searched;
        /// Backed up, and the ply whose `other` gave it.
        Score value;
        int source = 0;
    };

    std::vector<Move> unplayedMoves(int ply) const {
        std::vector<Move> moves;
        for (const Move move : legalMoves(game_.positionAt(ply)))
            if (ply == game_.plies() || move != game_.moves()[ply])
                moves.push_back(move);
        return moves;
    }

    bool isOpen(int ply) const { return ply < last_ || (ply == last_ && !isOver_); }
    Score playedScore(int ply) const { return turned(positions_[ply + 1].value, 1); }

    std::vector<Look> firstLooks() {
        std::vector<Look> looks;
        for (int ply = first_; ply <= last_; ++ply)
            want({ply, 0, false}, looks);
        return looks;
    }

    /// False if it has been done in an earlier round, or there is nothing to search.
    bool want(Look look, std::vector<Look>& looks) {
        look.withPlayed |= look.ply == game_.plies();
        if (!isOpen(look.ply) || (!look.withPlayed && unplayedMoves(look.ply).empty()))
            return false;
        if (asked_.insert(look).second)
            looks.push_back(look);
        return std::ranges::count(looks, look) > 0;
    }

    std::vector<Look> laterLooks() {
        std::vector<Look> looks;
        for (int ply = last_ - 1; ply >= first_; --ply)
            for (int pass = 1; pass <= lastPass && isSuspicious(ply, pass); ++pass)
                if (wantSecondOpinion(ply, pass, looks))
                    break;
        return looks;
    }

    /// Both sides of the comparison, and then the later position that the played move's score came from.
    bool wantSecondOpinion(int ply, int pass, std::vector<Look>& looks) {
        const bool wantsOthers = !positions_[ply].value.isDecisive() && want({ply, pass, false}, looks);
        const Findings& next = positions_[ply + 1];
        if (next.value.isDecisive())
            return wantsOthers;
        return want({ply + 1, pass, true}, looks) || wantsOthers ||
               (chanceBetween(next.value, next.searched) >= agreement &&
                want({next.source, pass, false}, looks));
    }

    double chanceBetween(Score higher, Score lower) const {
        return winChance(higher, game_.start().variant()) - winChance(lower, game_.start().variant());
    }

    bool isSuspicious(int ply, int pass) const {
        const Score best = positions_[ply].value;
        const Score played = playedScore(ply);
        if (pass == lastPass && best + positions_[ply + 1].searched >= plainLoss &&
            best - played >= plainLoss)
            return false;
        // Where the chances are near 0 or 1, a score that leaps or a proof that is gone would pass unseen.
        const bool losesProof = best > Score::maxEstimate() && !played.isDecisive();
        const bool leaps = best - played >= plainLoss && !played.isDecisive();
        return chanceBetween(best, played) >= reviewPasses[pass].suspiciousLoss ||
               (losesProof && pass < lastPass) || (leaps && pass == 1);
    }

    SearchInfo search(Engine& engine, const Look& look) const {
        engine.newGame();
        return engine.search(game_.truncated(look.ply),
                             {.depth = options_.depth,
                              .nodes = nodesFor(reviewPasses[look.pass].share, options_),
                              .drawRules = options_.drawRules,
                              .onlyMoves = look.withPlayed ? std::vector<Move>() : unplayedMoves(look.ply)},
                             team_.stop());
    }

    /// As far as a line follows the game, its score is a ceiling for the moves that were not played. Where it
    /// leaves the game, it is the best of them.
    void learn(const Look& look, const SearchInfo& info) {
        Score score = gameScore(info.lines.front());
        if (look.withPlayed)
            positions_[look.ply].searched = score;
        std::span<const Move> moves = info.lines.front().moves;
        for (int ply = look.ply, depth = info.depth; !moves.empty() && isOpen(ply); ++ply) {
            Findings& known = positions_[ply];
            const bool isBetterKnown = !known.other || (!known.other->score.isDecisive() &&
                                                        (score.isDecisive() || depth >= known.depth));
            if (ply == game_.plies() || moves.front() != game_.moves()[ply]) {
                if (isBetterKnown) {
                    known.other = ScoredLine{score, {moves.begin(), moves.end()}};
                    known.depth = depth;
                }
                return;
            }
            if (isBetterKnown && known.other)
                known.other->score = std::min(known.other->score, score);
            depth -= int{countMoves(game_.positionAt(ply)) > 1};
            score = turned(score, -1);
            moves = moves.subspan(1);
        }
    }

    /// The positions after a rule has drawn the game keep their value of a draw.
    void backUp() {
        for (int ply = last_; ply >= first_; --ply) {
            Findings& known = positions_[ply];
            const Position& position = game_.positionAt(ply);
            if (known.other && (ply == last_ || known.other->score > playedScore(ply))) {
                known.value = known.other->score;
                known.source = ply;
            } else if (ply < last_) {
                known.value = playedScore(ply);
                known.source = positions_[ply + 1].source;
            } else {
                known.value = hasMove(position) ? Score::draw() : noMoveScore(position);
                known.source = ply;
            }
        }
    }

    /// The game as far as it was the best play, and then the engine's line.
    std::vector<Move> bestLine(int ply) const {
        if (ply > last_)
            return {};
        const int source = positions_[ply].source;
        std::vector<Move> moves(game_.moves().begin() + ply, game_.moves().begin() + source);
        if (const std::optional<ScoredLine>& other = positions_[source].other)
            moves.insert(moves.end(), other->moves.begin(), other->moves.end());
        return moves;
    }

    ReviewedMove scored(int ply) const {
        const Position& position = game_.positionAt(ply);
        const Move move = game_.moves()[ply];
        const Tables* tables = team_.tables();
        return {.ply = ply + 1,
                .mover = position.toMove(),
                .move = move,
                .score = ply < last_ ? playedScore(ply) : Score::draw(),
                .best = {positions_[ply].value, ply < last_ ? bestLine(ply) : std::vector{move}},
                .reply = bestLine(ply + 1),
                .isByTables = tables && tables->result(position),
                .variant = position.variant()};
    }

    EngineTeam& team_;
    const Line& game_;
    int first_;
    /// The last position that counts, and whether the game is over there.
    int last_ = 0;
    bool isOver_ = false;
    const ReviewOptions& options_;
    std::vector<Findings> positions_;
    std::set<Look> asked_;
};

} // namespace

bool EngineTeam::forEach(std::size_t count,
                         const std::function<void(std::size_t item, Engine& engine)>& task) {
    return workers_.forEach(count, [&, options = first_.options()](std::size_t item, int worker) {
        if (worker > 0 && !others_[worker - 1])
            others_[worker - 1] = std::make_unique<Engine>(options);
        task(item, worker > 0 ? *others_[worker - 1] : first_);
    });
}

std::uint64_t nodesFor(double share, const ReviewOptions& options) {
    return static_cast<std::uint64_t>(share * nodesPerMillisecond *
                                      static_cast<double>(options.moveTime.count()));
}

std::vector<ReviewedMove> scoreMoves(EngineTeam& team, const Line& game, int skipped,
                                     const ReviewOptions& options,
                                     const std::function<void(const ReviewProgress&)>& onProgress) {
    return GameScorer(team, game, skipped, options).run(onProgress);
}

} // namespace shashki
