#include "tables/workers.h"

#include "platform/thread_priority.h"
#include "tables/table_errors.h"

#include <algorithm>
#include <future>

namespace shashki {
namespace {

/// Takes one off `count`, unless none is left.
bool takeOne(std::atomic<int>& count) {
    int left = count;
    while (left > 0 && !count.compare_exchange_weak(left, left - 1)) {
    }
    return left > 0;
}

} // namespace

bool Workers::forEach(std::size_t count, const Task& task) const {
    // Items are taken in batches, small enough for the threads to finish together.
    constexpr std::size_t batchesPerThread = 64;
    const std::size_t batch = 1 + count / (batchesPerThread * threads);
    std::atomic<std::size_t> next = 0;

    const auto runBatch = [&](int worker) {
        const std::size_t first = next.fetch_add(batch);
        for (std::size_t item = first; item < std::min(count, first + batch) && !stop.stop_requested();
             ++item)
            task(item, worker);
    };
    const auto work = [&](int worker) {
        if (lowPriority)
            lowerThreadPriority();
        while (next < count)
            runBatch(worker);
        if (waiting)
            ++*waiting;
    };

    // The caller takes a share, unless the work has to be at a priority that it could not come back from.
    const std::size_t own = lowPriority && !waiting ? 0 : 1;
    std::vector<std::future<void>> running;
    do {
        while (own + running.size() < static_cast<std::size_t>(threads) && next + own * batch < count &&
               own + running.size() < count && (!waiting || takeOne(*waiting)))
            running.push_back(std::async(std::launch::async, work, static_cast<int>(own + running.size())));
        if (own > 0)
            runBatch(0);
    } while (own > 0 && next < count);
    for (std::future<void>& thread : running)
        thread.get();
    return !stop.stop_requested();
}

void Workers::finish(std::size_t count, const Task& task) const {
    if (!forEach(count, task))
        throw TableError{TableError::Reason::Cancelled};
}

void Workers::wait(std::condition_variable& event, std::unique_lock<std::mutex>& lock) const {
    ++*waiting;
    event.wait(lock);
    --*waiting;
}

} // namespace shashki
