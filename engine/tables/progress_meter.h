#pragma once

#include "tables/table_job.h"

#include <span>

namespace shashki {

/// Counts the work that a job has done, and passes that on no faster than it promises.
class ProgressMeter {
public:
    using Cost = double (*)(const Material&);

    ProgressMeter(const TableJob& job, std::span<const Material> materials, Cost costOf)
        : job_(job), costOf_(costOf) {
        progress_.total = 1;
        for (const Material& material : materials)
            progress_.total += static_cast<std::uint64_t>(costOf(material));
    }

    /// Any thread may tell that it has done this `share` of a material.
    void advance(const Material& material, double share) {
        const std::scoped_lock lock(mutex_);
        const double work = share * costOf_(material);
        using namespace std::chrono_literals;
        progress_.material = material;
        progress_.done = std::min(progress_.total, progress_.done + static_cast<std::uint64_t>(work) + 1);
        const Clock::time_point now = Clock::now();
        if (!job_.onProgress || now < nextReport_)
            return;
        nextReport_ = now + 100ms;
        if (now - began_ > 3s)
            progress_.remaining = std::chrono::ceil<std::chrono::seconds>(
                (now - began_) * (static_cast<double>(progress_.total - progress_.done) / progress_.done));
        job_.onProgress(progress_);
    }

private:
    using Clock = std::chrono::steady_clock;

    const TableJob& job_;
    Cost costOf_;
    std::mutex mutex_;
    TableProgress progress_;
    Clock::time_point began_ = Clock::now();
    Clock::time_point nextReport_;
};

} // namespace shashki
