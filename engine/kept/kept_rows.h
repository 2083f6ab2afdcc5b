#pragma once

#include "kept/kept_position.h"
#include "proof/result_bounds.h"
#include "storage/database.h"

namespace shashki {

/// What a variant's estimates are made with.
struct Estimator {
    std::uint64_t network = 0;
    int tablePieces = 0;
};

/// The tables of the analysis store, within one transaction and for one variant. A row is found by its whole
/// position, never by a hash. One that makes no sense counts as missing.
class KeptRows {
public:
    static constexpr qint64 version = 1;
    static void createTables(Database& database);

    KeptRows(Database& database, Estimator estimator);

    const Estimator& estimator() const { return estimator_; }

    std::optional<KeptPosition> find(const CountedPosition& at);
    /// With any counts.
    std::vector<KeptPosition> findAll(const Position& position);
    void put(const KeptPosition& kept);

    ResultBounds proofOf(const Position& position);
    void putProof(const Position& position, const ResultBounds& bounds);

    struct Arrival {
        Position from;
        Move move;
    };
    /// The moves that lead to `position`: all quiet ones, and the captures from positions that are kept.
    std::vector<Arrival> arrivalsAt(const Position& position);

private:
    std::optional<KeptPosition> keptIn(const Statement& row, const Position& position) const;
    void noteCaptures(const Position& position);

    Database& database_;
    Estimator estimator_;
    Statement find_;
    Statement findProof_;
};

} // namespace shashki
