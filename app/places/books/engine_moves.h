#pragma once

#include "background/engine_worker.h"
#include "books/book_explorer.h"

namespace shashki {

/// The engine's best moves where the books have none, from a search as long as a book's.
class EngineMoves : public QObject {
    Q_OBJECT

public:
    EngineMoves(const BookExplorer& explorer, std::shared_ptr<const Tables> tables);

    /// For the explorer's position. Empty inside the books, and until they have been found.
    std::span<const ScoredLine> lines() const;
    bool isSearching() const { return worker_.isBusy(); }

signals:
    void found();

private:
    void follow();

    const BookExplorer& explorer_;
    std::optional<Position> searched_;
    std::vector<ScoredLine> lines_;
    EngineWorker worker_;
};

} // namespace shashki
