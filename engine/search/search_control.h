#pragma once

#include "search/time_plan.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace shashki {

/// Tells a pondering search, from any thread, that the expected move was played.
class PonderSignal {
public:
    void raise();
    void reset() { raised_ = false; }
    bool isRaised() const { return raised_; }
    /// Until it is raised or `stop` is requested.
    void wait(const std::stop_token& stop);

private:
    std::atomic<bool> raised_ = false;
    std::mutex mutex_;
    std::condition_variable_any changed_;
};

/// Decides when one search ends. All its threads count nodes and ask isStopped(); only the main one
/// looks at the limits.
class SearchControl {
public:
    SearchControl(const SearchLimits& limits, const Position& root, std::stop_token stop,
                  const PonderSignal& ponderHit);

    void addNodes(std::uint64_t count) { nodes_.fetch_add(count, std::memory_order_relaxed); }
    std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
    /// How many nodes a thread may search before it has to report them.
    int nodesUntilCheck() const;

    void stop() { stopped_.store(true, std::memory_order_relaxed); }
    bool isStopped() const { return stopped_.load(std::memory_order_relaxed); }

    Microseconds elapsed() const;
    /// Stops the search if a limit has been met.
    void checkLimits();
    /// `unrest` is 1 for an ordinary search, less for a settled one and more for one in trouble.
    bool hasTimeForIteration(double unrest);

private:
    /// The time on our own clock; nothing while pondering.
    std::optional<Microseconds> timeUsed();

    using Clock = std::chrono::steady_clock;

    Clock::time_point began_ = Clock::now();
    std::optional<Microseconds> clockStarted_;
    TimePlan plan_;
    std::optional<std::uint64_t> nodeLimit_;
    std::stop_token stopRequest_;
    const PonderSignal& ponderHit_;
    std::atomic<std::uint64_t> nodes_ = 0;
    std::atomic<bool> stopped_ = false;
};

} // namespace shashki
