#pragma once

#include "collection/game_finder.h"
#include "lines/move_marks.h"
#include "lines/move_table.h"
#include "notation/game_document.h"
#include "place/app_context.h"

#include <QFrame>

namespace shashki {

/// The moves of the position on the board: the book's score for each, and how the games of the filtered
/// bases went on. Choosing one tries it.
class MovesCard : public QFrame {
    Q_OBJECT

public:
    MovesCard(AppContext& context, GameDocument& document, const GameFinder& finder, const BoardWidget& board,
              const EnginePanel& engine);

    QSize sizeHint() const override { return {0, wantedHeight_}; }

protected:
    bool event(QEvent* event) override;

private:
    void fitHeight();
    void refresh();

    AppContext& context_;
    GameDocument& document_;
    const GameFinder& finder_;
    MoveTable* moves_;
    MoveMarks* marks_;
    /// Of the rows.
    Position position_;
    int wantedHeight_ = 0;
    /// The card shrinks to its rows only once they have settled, so what is below it does not jump with each
    /// move.
    QTimer settling_;
};

} // namespace shashki
