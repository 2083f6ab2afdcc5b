#include "lines/live_proof.h"

#include "kept/analysis_store.h"
#include "tables/tables.h"

namespace shashki {

LiveProof::LiveProof(std::shared_ptr<const Tables> tables, std::shared_ptr<AnalysisStore> store)
    : options_{.tables = std::move(tables)}, store_(std::move(store)) {}

void LiveProof::setPosition(const Position& position) {
    if (std::exchange(position_, position) == position)
        return;
    bounds_ = {};
    isInsisted_ = false;
    work();
}

void LiveProof::setRunning(bool running) {
    if (std::exchange(isRunning_, running) != running)
        work();
}

void LiveProof::setResources(int threads, int megabytes) {
    // The proof of a level ending of twelve pieces can have a million positions.
    constexpr int leastMegabytes = 256;
    options_.threads = std::min(threads, QThread::idealThreadCount());
    options_.megabytes = std::max(megabytes, leastMegabytes);
    work();
}

void LiveProof::insist() {
    if (!canInsist())
        return;
    isInsisted_ = true;
    work();
}

bool LiveProof::isWanted() const {
    constexpr int reachAboveTables = 8;
    return isRunning_ && (isInsisted_ || position_.pieceCount() <=
                                             options_.tables->pieces(position_.variant()) + reachAboveTables);
}

void LiveProof::work() {
    using Finding = Expected<ProofInfo, std::bad_alloc>;
    lacksMemory_ = false;
    const auto job = [this, prover = prover_, options = options_, store = store_, position = position_,
                      proves = isWanted()](const Task& task) -> Finding {
        const auto show = [&](const ResultBounds& sofar) { task.post([this, sofar] { accept(sofar); }); };
        if (const std::optional<ResultBounds> known = knownBounds(position, options.tables.get()))
            return ProofInfo{*known};
        const ResultBounds kept = store->proofOf(position);
        if (!proves || kept.isExact())
            return ProofInfo{kept};
        show(kept);
        if (!*prover || (*prover)->options() != options)
            prover->emplace(options);
        const ProofInfo info = (*prover)->prove(position, {.known = kept}, task.stop, show);
        if (info.bounds != kept)
            store->keepProof(position, info.bounds);
        return info;
    };
    worker_.replace(job, [this](const Finding& found) {
        lacksMemory_ = !found || found->lacksMemory;
        accept(found ? found->bounds : bounds_);
    });
    emit changed();
}

void LiveProof::accept(const ResultBounds& bounds) {
    bounds_ = bounds_.narrowedBy(bounds);
    emit changed();
}

} // namespace shashki
