#pragma once

#include "background/worker.h"
#include "search/engine.h"

namespace shashki {

struct EngineTask : Task {
    Engine& engine;
};

/// A Worker whose jobs share an Engine, which takes its memory when the first of them starts.
class EngineWorker : public Worker {
public:
    explicit EngineWorker(EngineOptions options) : options_(std::move(options)) {}

    /// For the jobs that are given from now on.
    void configure(EngineOptions options) { options_ = std::move(options); }

    /// As Worker::replace(), for a job that takes an EngineTask.
    template <typename Job, typename Done>
    void search(Job job, Done done) {
        replace(
            [job = std::move(job), engine = engine_, options = options_](const Task& task) {
                if (*engine)
                    (*engine)->configure(options);
                else
                    engine->emplace(options);
                return job(EngineTask{task, **engine});
            },
            std::move(done));
    }

private:
    EngineOptions options_;
    /// Touched by the jobs alone.
    std::shared_ptr<std::optional<Engine>> engine_ = std::make_shared<std::optional<Engine>>();
};

} // namespace shashki
