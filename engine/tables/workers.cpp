#include "tables/workers.h"

#include "platform/thread_priority.h"
#include "tables/table_errors.h"

#include <algorithm>
#include <atomic>
#include <future>

namespace shashki {

bool Workers::forEach(std::size_t count, const Task& task) const {
    // Items are taken in batches, small enough for the threads to finish together.
    constexpr std::size_t batchesPerThread = 64;
    const std::size_t used = std::min(count, static_cast<std::size_t>(threads));
    const std::size_t batch = 1 + count / (batchesPerThread * threads);
    std::atomic<std::size_t> next = 0;

    const auto work = [&](int worker) {
        if (lowPriority)
            lowerThreadPriority();
        for (std::size_t first = next.fetch_add(batch); first < count; first = next.fetch_add(batch))
            for (std::size_t item = first; item < std::min(count, first + batch); ++item)
                if (!stop.stop_requested())
                    task(item, worker);
    };

    // The caller takes a share, unless the work has to be at a priority that it could not come back from.
    const std::size_t own = lowPriority ? 0 : 1;
    std::vector<std::future<void>> running;
    for (std::size_t worker = own; worker < used; ++worker)
        running.push_back(std::async(std::launch::async, work, static_cast<int>(worker)));
    if (own > 0)
        work(0);
    for (std::future<void>& thread : running)
        thread.get();
    return !stop.stop_requested();
}

void Workers::finish(std::size_t count, const Task& task) const {
    if (!forEach(count, task))
        throw TableError{TableError::Reason::Cancelled};
}

} // namespace shashki
