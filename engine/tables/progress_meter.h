#pragma once

#include "tables/slice_index.h"
#include "tables/table_job.h"

#include <chrono>

namespace shashki {

/// Counts the positions that a job has dealt with, and passes that on no faster than it promises.
class ProgressMeter {
public:
    ProgressMeter(const TableJob& job, std::span<const Material> work) : job_(job) {
        for (const Material& material : work)
            progress_.total += sliceSize(material);
    }

    void advance(const Material& material, std::uint64_t positions) {
        progress_.material = material;
        progress_.done = std::min(progress_.total, progress_.done + positions);
        const Clock::time_point now = Clock::now();
        if (job_.onProgress && now >= nextReport_) {
            nextReport_ = now + std::chrono::milliseconds(100);
            job_.onProgress(progress_);
        }
    }

private:
    using Clock = std::chrono::steady_clock;

    const TableJob& job_;
    TableProgress progress_;
    Clock::time_point nextReport_;
};

} // namespace shashki
