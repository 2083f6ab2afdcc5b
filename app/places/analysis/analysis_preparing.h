#pragma once

#include "collection/bases_panel.h"
#include "notation/game_document.h"
#include "preparing/departure_bar.h"

namespace shashki {

/// What Analyse has for preparing: the repertoire's commands, how the game stands to it, and the ways to an
/// opponent's page and to traps.
class AnalysisPreparing : public QObject {
    Q_OBJECT

public:
    /// It adds to `menus`, and to the layouts of `notation` and `bases`.
    AnalysisPreparing(AppContext& context, Place& place, MenuCommands& menus, GameDocument& document,
                      QWidget& notation, BasesPanel& bases);

private:
    void listCommands(MenuCommands& menus);
    void linkNames(GameListView& list);
    GameRecord lineOnBoard() const;
    /// The player's own, or else the nearer one.
    Side side() const;
    void refresh();

    AppContext& context_;
    Place& place_;
    GameDocument& document_;
    RepertoireEditor* editor_;
    DepartureBar* departure_;
    QAction* compare_ = nullptr;
};

} // namespace shashki
