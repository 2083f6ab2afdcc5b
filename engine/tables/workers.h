#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <stop_token>

namespace shashki {

/// The threads that one job may use, and the way to cancel it.
struct Workers {
    int threads = 1;
    /// The threads that are started give way to other work.
    bool lowPriority = false;
    std::stop_token stop;
    /// Set where each of the threads makes calls of its own: how many of them are in wait(). A call then
    /// starts threads only in the place of those.
    std::atomic<int>* waiting = nullptr;

    /// `worker` is below `threads`, and no two calls with the same one overlap.
    using Task = std::function<void(std::size_t item, int worker)>;

    /// Runs `task` for each item below `count`, in no set order, and waits. False if it was cancelled.
    /// An exception from a task is thrown here.
    bool forEach(std::size_t count, const Task& task) const;
    /// The same, but throws a TableError if it was cancelled.
    void finish(std::size_t count, const Task& task) const;

    /// Waits once for `event`, and meanwhile leaves this thread's share of the processor to the others.
    void wait(std::condition_variable& event, std::unique_lock<std::mutex>& lock) const;
};

} // namespace shashki
