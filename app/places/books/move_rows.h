#pragma once

// What Books lists as the moves of a position.

#include "background/engine_worker.h"
#include "books/book_explorer.h"
#include "lines/move_table.h"
#include "rules/move_text.h"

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

/// The books' moves in the explorer's position, in the order of BookExplorer::moves(), or else the engine's.
std::vector<MoveTable::Row> moveRows(const BookExplorer& explorer, const EngineMoves& engine,
                                     const Tables* tables, Notation notation);

} // namespace shashki
