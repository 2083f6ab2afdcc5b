#pragma once

#include "books/ballot_page.h"
#include "books/move_rows.h"
#include "books/position_notes.h"
#include "books/prepare_page.h"
#include "lines/engine_panel.h"
#include "lines/move_marks.h"
#include "lines/move_table.h"
#include "notation/notation_view.h"
#include "place/step_actions.h"
#include "widgets/two_columns.h"

#include <QStackedWidget>
#include <QTabBar>

namespace shashki {

/// In the order of the panel.
enum class BooksTab : std::uint8_t { Moves, Openings, Endgames, Ballots, Prepare };

/// What stands beside the board in Books: the moves of the position, and lists to choose a position from.
/// With room for one column only, the moves are a tab like the lists. It shows more the taller it is.
class BooksPanel : public QWidget {
    Q_OBJECT

public:
    BooksPanel(AppContext& context, Place& place, RepertoireEditor& editor, BookExplorer& explorer,
               ChosenBallots& ballots, const BooksButtons& commands, StepActions& steps, EnginePanel& engine);

    BooksTab tab() const { return static_cast<BooksTab>(tabs_->currentIndex()); }
    void showTab(BooksTab tab);
    /// Also gives the keyboard to the tab's search field, or else to the board.
    void enterTab(BooksTab tab);
    void turnTab(int steps);

    /// The one that the arrow keys move in.
    PaintedList& list();
    MoveTable& moves() { return *moves_; }
    PreparePage& preparing() { return *preparing_; }

    QSize minimumSizeHint() const override;

signals:
    /// Or the section of preparing().
    void tabChanged();
    /// The keyboard should go back to the board.
    void boardWanted();
    /// What moves() shows or has selected is different.
    void movesChanged();

private:
    void makeCatalogues(ChosenBallots& ballots, const BooksButtons& commands);
    QWidget* makeWorkRow();
    void layOut(const BooksButtons& commands, QAction* addToRepertoire, StepActions& steps);
    std::array<CataloguePage*, 3> catalogues() const;
    void refresh();
    void markEntries();
    void arrange();
    void offerMovesTab(bool isOffered);
    /// Spare room goes to the line if `lineGrows`; else to the moves, and the line has `lineRows`.
    void shareRoom(bool lineGrows, int lineRows);

    AppContext& context_;
    BookExplorer& explorer_;
    EngineMoves engineMoves_;
    EnginePanel& engine_;
    QTabBar* tabs_;
    QStackedWidget* pages_;
    QFrame* listCard_;
    CataloguePage* openings_ = nullptr;
    CataloguePage* lessons_ = nullptr;
    BallotPage* ballots_ = nullptr;
    PreparePage* preparing_;
    PositionNotes* notes_;
    MoveTable* moves_;
    MoveMarks* marks_;
    QLabel* ownBook_;
    QFrame* lineRule_;
    NotationView* line_;
    QFrame* positionCard_;
    TwoColumns* columns_ = nullptr;
};

} // namespace shashki
