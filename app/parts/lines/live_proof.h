#pragma once

#include "background/worker.h"
#include "proof/prover.h"

namespace shashki {

class AnalysisStore;

/// Finds what is proven of one position: at once from the tables or the kept analysis, and in an ending by
/// running the prover for as long as it is left running. It needs no window.
class LiveProof : public QObject {
    Q_OBJECT

public:
    LiveProof(std::shared_ptr<const Tables> tables, std::shared_ptr<AnalysisStore> store);

    void setPosition(const Position& position);
    void setRunning(bool running);
    void setResources(int threads, int megabytes);
    /// Tries the position though it is no ending.
    void insist();
    /// Starts afresh, as the tables may have changed.
    void reconsider() { work(); }

    const Position& position() const { return position_; }
    const ResultBounds& bounds() const { return bounds_; }
    bool isProving() const { return isWanted() && worker_.isBusy(); }
    /// The prover is not at work on the position, and would be if insisted on.
    bool canInsist() const { return isRunning_ && !isWanted() && !bounds_.isExact(); }
    bool lacksMemory() const { return lacksMemory_; }

signals:
    void changed();

private:
    bool isWanted() const;
    void work();
    void accept(const ResultBounds& bounds);

    ProverOptions options_;
    std::shared_ptr<AnalysisStore> store_;
    Position position_ = Position::start();
    ResultBounds bounds_;
    bool isRunning_ = false;
    bool isInsisted_ = false;
    bool lacksMemory_ = false;
    /// Touched by the jobs alone. It takes its memory when it is first needed.
    std::shared_ptr<std::optional<Prover>> prover_ = std::make_shared<std::optional<Prover>>();
    Worker worker_;
};

} // namespace shashki
