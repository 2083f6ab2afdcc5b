#pragma once

#include "background/engine_worker.h"
#include "board/board_widget.h"
#include "lines/move_table.h"
#include "preparation/practical_chances.h"
#include "proof/result_bounds.h"

#include <QTimer>

namespace shashki {

struct AppContext;
class EnginePanel;

/// Fills a table of moves, and adds what a player who prepares wants there: how each move stands to the
/// repertoire of the side that is nearer on `board`, what is proven of it, and how hard each sound one is to
/// answer. That is searched while the table can be seen.
class MoveMarks : public QObject {
    Q_OBJECT

public:
    MoveMarks(AppContext& context, MoveTable& table, const BoardWidget& board, const EnginePanel& engine);

    /// With `addsSoundMoves`, those that `rows` lack are added as they are found.
    void show(const Position& position, std::vector<MoveTable::Row> rows, bool addsSoundMoves = false);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    MoveTable::Row rowFor(Move move, std::optional<Score> score) const;
    void markRepertoire(std::vector<MoveTable::Row>& rows) const;
    void search();
    ResultBounds boundsOf(Move move) const;
    void markProven(MoveTable::Row& row) const;
    void refresh();

    AppContext& context_;
    MoveTable& table_;
    const BoardWidget& board_;
    const EnginePanel& engine_;
    Position position_;
    bool addsSoundMoves_ = false;
    std::vector<MoveTable::Row> given_;
    std::vector<PracticalMove> found_;
    /// What the tables and the kept proofs have for each `move`, for its player.
    std::vector<ResultBounds> proven_;
    bool isSearched_ = false;
    /// Whoever steps through a game does not wait for each position.
    QTimer delay_;
    EngineWorker worker_;
};

} // namespace shashki
