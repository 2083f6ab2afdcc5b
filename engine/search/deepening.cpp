#include "search/deepening.h"

namespace shashki {
namespace {

constexpr Microseconds firstReport = Milliseconds(20);
constexpr Microseconds reportInterval = Milliseconds(100);
/// With no new depth to show, progress is sent this much later.
constexpr Microseconds idleReportDelay = Milliseconds(400);
constexpr int firstAspirationDepth = 4;
/// Limits wait for the first iteration, so that every move has been looked at, unless it takes more
/// nodes than this.
constexpr std::uint64_t firstIterationNodes = 20'000;

/// How much longer than usual the search should go on, given what the last iteration changed.
double unrestAfter(double before, bool newBestMove, Score drop) {
    const double calmed = std::max(0.6, before * 0.9);
    return std::min(2.5, calmed + (newBestMove ? 0.5 : 0.0) + (drop > Score(10) ? 0.4 : 0.0));
}

} // namespace

Deepening::Deepening(Searcher& searcher, const Line& line, const std::vector<Move>& moves,
                     const SearchLimits& limits, const SearchTuning& tuning, SearchControl& control)
    : searcher_(searcher), line_(line), limits_(limits), tuning_(tuning), control_(control),
      wanted_(std::clamp(limits.lines, 1, static_cast<int>(moves.size()))), nextReport_(firstReport) {
    moves_.reserve(moves.size());
    for (const Move move : moves)
        moves_.push_back({move});
    result_.lines.push_back({Score::draw(), {moves.front()}});
}

SearchInfo Deepening::lead(const ProgressCallback& onProgress) {
    searcher_.begin(line_, limits_, control_, [&] { checkIn(onProgress); });
    const int lastDepth = std::clamp(limits_.depth.value_or(maxSearchDepth), 1, maxSearchDepth);
    double unrest = 1;
    for (int depth = 1; depth <= lastDepth; ++depth) {
        const Move bestBefore = moves_.front().move;
        const Score scoreBefore = result_.score();
        iterate(depth);
        if (searcher_.isAborted())
            break;
        result_.depth = depth;
        unrest = unrestAfter(unrest, moves_.front().move != bestBefore, scoreBefore - result_.score());
        if (isSettled() || !control_.hasTimeForIteration(unrest))
            break;
    }
    searcher_.reportNodes();
    return stampedResult();
}

void Deepening::assist(int number) {
    searcher_.begin(line_, limits_, control_, {});
    // Threads that run at different depths get in each other's way less.
    for (int depth = 1 + number % 2; depth <= maxSearchDepth && !control_.isStopped();
         depth += 1 + number % 2)
        iterate(depth);
    searcher_.reportNodes();
}

/// Searches in a narrow window around the last score, and widens it until the score falls inside.
void Deepening::iterate(int depth) {
    const Score last = result_.score();
    const bool narrow = wanted_ == 1 && depth >= firstAspirationDepth && !last.isDecisive();
    Score margin(tuning_.aspirationWindow);
    Score alpha = narrow ? last - margin : -Score::infinity();
    Score beta = narrow ? last + margin : Score::infinity();
    while (true) {
        const Score score = searchRoot(depth, alpha, beta);
        if (searcher_.isAborted() || (score > alpha && score < beta))
            return;
        margin = margin * 2;
        const bool giveUp = score.isDecisive() || margin > Score(200);
        if (score <= alpha)
            alpha = giveUp ? -Score::infinity() : score - margin;
        else
            beta = giveUp ? Score::infinity() : score + margin;
    }
}

/// A move has to beat the last of the `wanted_` best so far to get an exact score and a line.
Score Deepening::searchRoot(int depth, Score alpha, Score beta) {
    for (RootMove& each : moves_)
        each.score.reset();
    Score best = -Score::infinity();
    for (std::size_t place = 0; place < moves_.size() && best < beta; ++place) {
        const int turn = place < wanted_ ? 0 : static_cast<int>(place - wanted_) + 1;
        const Score toBeat = moves_[wanted_ - 1].score.value_or(alpha);
        const Score score =
            searcher_.searchRootMove(moves_[place].move, turn, Depth::plies(depth), toBeat, beta);
        if (searcher_.isAborted())
            break;
        best = std::max(best, score);
        if (score > toBeat)
            promote(place, score);
    }
    publish();
    return best;
}

void Deepening::promote(std::size_t place, Score score) {
    const auto found = moves_.begin() + static_cast<std::ptrdiff_t>(place);
    found->score = score;
    found->replies.assign(searcher_.replies().begin(), searcher_.replies().end());
    const auto worse =
        std::find_if(moves_.begin(), found, [&](const RootMove& each) { return each.score < score; });
    std::rotate(worse, found, found + 1);
}

/// An unfinished pass counts too, once it has scored as many moves as are wanted.
void Deepening::publish() {
    if (!moves_[wanted_ - 1].score)
        return;
    result_.lines.resize(wanted_);
    for (std::size_t place = 0; place < wanted_; ++place) {
        const RootMove& source = moves_[place];
        ScoredLine& line = result_.lines[place];
        line.score = *source.score;
        line.moves.assign(1, source.move);
        line.moves.insert(line.moves.end(), source.replies.begin(), source.replies.end());
    }
}

/// Whether deeper search can change nothing. Reductions can hide a quicker win for a while, so a win
/// is searched well beyond its length.
bool Deepening::isSettled() const {
    if (limits_.playing && moves_.size() == 1)
        return true;
    return !limits_.depth && std::ranges::all_of(result_.lines, [&](const ScoredLine& line) {
        return (line.score.isWin() || line.score.isLoss()) && result_.depth >= 2 * line.score.plies() + 8;
    });
}

void Deepening::checkIn(const ProgressCallback& onProgress) {
    if (result_.depth == 0 && control_.nodes() < firstIterationNodes)
        return;
    control_.checkLimits();
    if (!onProgress || result_.depth == 0)
        return;
    const Microseconds due = result_.depth > reportedDepth_ ? nextReport_ : nextReport_ + idleReportDelay;
    if (control_.elapsed() < due)
        return;
    onProgress(stampedResult());
    nextReport_ = control_.elapsed() + reportInterval;
    reportedDepth_ = result_.depth;
}

const SearchInfo& Deepening::stampedResult() {
    result_.nodes = control_.nodes();
    result_.elapsed = control_.elapsed();
    return result_;
}

} // namespace shashki
