#include "preparation/practical_chances.h"

#include "game/arbiter.h"
#include "game/exchange.h"
#include "levels/computer_player.h"
#include "preparation/position_map.h"
#include "rules/move_generator.h"
#include "search/line_shares.h"

#include <map>

namespace shashki {
namespace {

/// A move loses if strong players would lose so many games after it. A trap has to be surer.
constexpr double losingShare = 0.75;
constexpr double trapShare = 0.95;
/// A search this short is some points off, so it is wider than a book's margin.
constexpr Score practicalMargin(16);

Line followedBy(Line line, Move move) {
    line.push(move);
    return line;
}

SearchLimits allMovesBy(std::uint64_t nodes) {
    return {.nodes = nodes, .lines = MoveList::capacity};
}

OutcomeShares sharesBy(const Engine& engine, const ScoredLine& scored, const Position& position) {
    return sharesOf(scored, position, engine.options().tables.get());
}

bool loses(const Engine& engine, const ScoredLine& scored, const Position& position) {
    return sharesBy(engine, scored, position).loss >= losingShare;
}

Replies repliesAmong(const Engine& engine, const std::vector<ScoredLine>& lines, const Position& position) {
    const auto holds = [&](const ScoredLine& each) { return !loses(engine, each, position); };
    return {countMoves(position), static_cast<int>(std::ranges::count_if(lines, holds))};
}

bool isSoundBeside(Score score, Score best) {
    return best - score <= practicalMargin || (score.isDecisive() && score > Score::draw());
}

/// Follows the best play. A move that the rules force is no choice, and so no only move.
void weigh(Engine& engine, Line line, PracticalMove& move, const std::stop_token& stop) {
    constexpr int followedChoices = 4;
    constexpr int followedPlies = 20;
    const Side defender = line.position().toMove();
    for (int ply = 0, choices = 0; ply < followedPlies && choices < followedChoices; ++ply) {
        const Position position = line.position();
        const bool isChoice = position.toMove() == defender && countMoves(position) > 1;
        const SearchLimits limits = isChoice || ply == 0
                                        ? allMovesBy(usualReplyNodes)
                                        : SearchLimits{.nodes = usualReplyNodes / 4, .playing = true};
        const std::vector<ScoredLine> lines = engine.search(line, limits, stop).lines;
        if (lines.empty() || stop.stop_requested())
            return;
        const Replies replies = repliesAmong(engine, lines, position);
        if (ply == 0)
            move.replies = replies;
        choices += int{isChoice};
        move.onlyMoves += int{isChoice && replies.holding == 1};
        line.push(lines.front().moves.front());
    }
}

/// Goes through the sound lines in the order in which a club player is likely to walk into them.
class TrapFinder {
public:
    TrapFinder(Engine& engine, const Line& root, const TrapSearch& effort, std::stop_token stop)
        : engine_(engine), effort_(effort), stop_(std::move(stop)), firstPly_(root.plies()) {
        waiting_.emplace(1.0, Branch{root, 1.0});
    }

    bool goesOn() const { return !waiting_.empty() && !isSpent(); }

    /// Returns whether it has found more.
    bool step() {
        constexpr std::size_t mostTries = 5;
        const std::size_t known = traps_.size();
        const auto next = waiting_.extract(waiting_.begin());
        const Branch& branch = next.mapped();
        const bool isRoot = branch.line.plies() == firstPly_;
        const std::vector<ScoredLine> moves =
            search(branch.line, allMovesBy(isRoot ? sureNodes : quickNodes));
        if (isRoot && !moves.empty())
            rootScore_ = moves.front().score;
        for (std::size_t index = 0; index < moves.size() && (isRoot || index < mostTries); ++index)
            if (isSoundBeside(moves[index].score, rootScore_) && !isSpent())
                tryMove(followedBy(branch.line, moves[index].moves.front()), branch.likelihood,
                        next.key() * laterShare);
        std::ranges::stable_sort(traps_, std::greater(), &Trap::likelihood);
        return traps_.size() > known;
    }

    const std::vector<Trap>& traps() const { return traps_; }

private:
    static constexpr std::uint64_t quickNodes = 30'000;
    static constexpr std::uint64_t sureNodes = 400'000;
    /// A move is natural if the club player chooses it so often.
    static constexpr double naturalShare = 0.1;
    /// What a line's turn to be searched is put off by for each further move.
    static constexpr double laterShare = 0.7;
    static constexpr int mostPlies = 12;
    static constexpr std::size_t mostTraps = 12;
    static constexpr std::size_t punishmentPlies = 7;

    /// With the setter of traps to move.
    struct Branch {
        Line line;
        double likelihood;
    };

    bool isSpent() const {
        return stop_.stop_requested() || nodes_ >= effort_.nodes || traps_.size() >= mostTraps ||
               (effort_.time && std::chrono::steady_clock::now() - start_ >= *effort_.time);
    }

    /// No lines once it is stopped, as they could not be trusted.
    std::vector<ScoredLine> search(const Line& line, const SearchLimits& limits) {
        SearchInfo info = engine_.search(line, limits, stop_);
        // An ending in the tables takes no nodes, and has to come to an end too.
        nodes_ += std::max(info.nodes, quickNodes);
        return stop_.stop_requested() ? std::vector<ScoredLine>() : std::move(info.lines);
    }

    /// `line` ends with a sound move.
    void tryMove(const Line& line, double likelihood, double priority) {
        const Position& position = line.position();
        if (std::exchange(seen_[position], true) ||
            arbitrate(line, DrawRules::Standard, engine_.options().tables.get()).isOver())
            return;
        const std::vector<ScoredLine> replies = search(line, allMovesBy(quickNodes));
        // Where nothing holds, no trap is needed.
        if (replies.empty() || loses(engine_, replies.front(), position))
            return;
        for (const auto& [reply, share] : likelyMoves(club_, line, levelFromNumber(6))) {
            const auto scored =
                std::ranges::find(replies, reply, [](const ScoredLine& each) { return each.moves.front(); });
            if (share < naturalShare || scored == replies.end())
                continue;
            if (loses(engine_, *scored, position))
                confirm(line, reply, likelihood * share);
            else if (line.plies() - firstPly_ < mostPlies)
                waiting_.emplace(priority * share, Branch{followedBy(line, reply), likelihood * share});
        }
    }

    /// Searches more deeply whether `slip` loses, another move holds, and the setter has risked nothing.
    void confirm(const Line& line, Move slip, double likelihood) {
        Line sprung = followedBy(line, slip);
        if (std::exchange(seen_[sprung.position()], true))
            return;
        const std::vector<ScoredLine> punishment = search(sprung, {.nodes = sureNodes});
        if (punishment.empty() || sharesBy(engine_, punishment.front(), sprung.position()).win < trapShare)
            return;
        // The setter's last move is checked first, as the answer to it is the defence.
        std::optional<Move> defence;
        for (int ply = line.plies(); ply > firstPly_; ply -= 2) {
            const auto [answer, isNew] = answers_.try_emplace(line.positionAt(ply));
            if (isNew)
                answer->second = search(line.truncated(ply), {.nodes = sureNodes});
            if (answer->second.empty() || !isSoundBeside(-answer->second.front().score, rootScore_) ||
                loses(engine_, answer->second.front(), line.positionAt(ply)))
                return;
            defence = defence.value_or(answer->second.front().moves.front());
        }
        if (!defence || *defence == slip)
            return;
        sprung.append(toEndOfExchange(punishment.front().moves, punishmentPlies));
        traps_.push_back({sprung, line.plies() + 1, *defence, punishment.front().score, likelihood});
    }

    Engine& engine_;
    /// It must not learn what the deep searches have seen.
    Engine club_{{.hashMegabytes = 0}};
    TrapSearch effort_;
    std::stop_token stop_;
    int firstPly_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::uint64_t nodes_ = 0;
    Score rootScore_;
    std::multimap<double, Branch, std::greater<>> waiting_;
    PositionMap<bool> seen_;
    /// The best line by a sure search, for the side that is to be trapped.
    PositionMap<std::vector<ScoredLine>> answers_;
    std::vector<Trap> traps_;
};

} // namespace

Replies countReplies(Engine& engine, const Line& line, std::uint64_t nodes, const std::stop_token& stop) {
    return repliesAmong(engine, engine.search(line, allMovesBy(nodes), stop).lines, line.position());
}

void weighSoundMoves(Engine& engine, const Line& line, const std::stop_token& stop,
                     const std::function<void(const PracticalMove&)>& onMove) {
    const std::vector<ScoredLine> moves = engine.search(line, allMovesBy(3 * usualReplyNodes), stop).lines;
    for (const ScoredLine& each : moves) {
        if (!isSoundBeside(each.score, moves.front().score) || loses(engine, each, line.position()))
            return;
        PracticalMove move{each};
        weigh(engine, followedBy(line, each.moves.front()), move, stop);
        if (stop.stop_requested())
            return;
        onMove(move);
    }
}

std::vector<Trap> findTraps(Engine& engine, const Line& line, const TrapSearch& effort,
                            const std::stop_token& stop,
                            const std::function<void(const std::vector<Trap>&)>& onFound) {
    TrapFinder finder(engine, line, effort, stop);
    while (finder.goesOn())
        if (finder.step() && onFound)
            onFound(finder.traps());
    return finder.traps();
}

} // namespace shashki
