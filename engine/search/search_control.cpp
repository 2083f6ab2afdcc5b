#include "search/search_control.h"

namespace shashki {
namespace {

/// About 25 microseconds of search.
constexpr std::uint64_t nodesPerCheck = 256;

} // namespace

void PonderSignal::raise() {
    const std::scoped_lock lock(mutex_);
    raised_ = true;
    changed_.notify_all();
}

void PonderSignal::wait(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, stop, [this] { return isRaised(); });
}

SearchControl::SearchControl(const SearchLimits& limits, const Position& root, std::stop_token stop,
                             const PonderSignal& ponderHit)
    : plan_(planTime(limits, root)), nodeLimit_(limits.nodes), stopRequest_(std::move(stop)),
      ponderHit_(ponderHit) {
    if (!limits.ponder)
        clockStarted_ = Microseconds::zero();
}

int SearchControl::nodesUntilCheck() const {
    const std::uint64_t done = nodes();
    return static_cast<int>(nodeLimit_ && *nodeLimit_ > done ? std::min(nodesPerCheck, *nodeLimit_ - done)
                                                             : nodesPerCheck);
}

Microseconds SearchControl::elapsed() const {
    return std::chrono::duration_cast<Microseconds>(Clock::now() - began_);
}

void SearchControl::checkLimits() {
    const std::optional<Microseconds> used = plan_.deadline ? timeUsed() : std::nullopt;
    if (stopRequest_.stop_requested() || (nodeLimit_ && nodes() >= *nodeLimit_) ||
        (used && *used >= *plan_.deadline))
        stop();
}

bool SearchControl::hasTimeForIteration(double unrest) {
    const std::optional<Microseconds> used = plan_.target ? timeUsed() : std::nullopt;
    // Time spent pondering on the right move counts towards the target: the thinking has been done.
    return !used || elapsed() < *plan_.target * unrest;
}

std::optional<Microseconds> SearchControl::timeUsed() {
    if (!clockStarted_ && ponderHit_.isRaised())
        clockStarted_ = elapsed();
    return clockStarted_ ? std::optional(elapsed() - *clockStarted_) : std::nullopt;
}

} // namespace shashki
