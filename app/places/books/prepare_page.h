#pragma once

#include "books/book_explorer.h"
#include "preparing/opponent_page.h"
#include "preparing/repertoire_page.h"
#include "preparing/traps_page.h"

namespace shashki {

/// The tab of Books in which a player prepares for a game, on the explorer's board.
class PreparePage : public QWidget {
    Q_OBJECT

public:
    enum class Section : std::uint8_t { Repertoire, Opponent, Traps };

    PreparePage(AppContext& context, Place& place, BookExplorer& explorer, RepertoireEditor& editor,
                QAction* findTraps);

    Section section() const;
    void showSection(Section section);
    OpponentPage& opponent() { return *opponent_; }
    TrapsPage& traps() { return *traps_; }
    /// In the opponent's games, while his page is shown.
    std::span<const PlayedMove> playedMoves() const;

signals:
    /// section() or playedMoves().
    void changed();

private:
    void face(Side side);

    Place& place_;
    BookExplorer& explorer_;
    SegmentedChoice* sections_;
    RepertoirePage* repertoire_;
    OpponentPage* opponent_;
    TrapsPage* traps_;
};

} // namespace shashki
