#pragma once

#include "place/game_cursor.h"

#include <QAction>

namespace shashki {

class Stage;

/// The four commands, on Home, Left, Right and End, that step through a game on a stage.
class StepActions : public QObject {
    Q_OBJECT

public:
    explicit StepActions(Stage& stage);

    const QList<QAction*>& actions() const { return actions_; }
    /// They move `cursor` from now on. Null shuts them.
    void follow(GameCursor* cursor);
    /// A row of buttons for them, and one that flips the board.
    QWidget* makeButtons();

private:
    void refresh() const;

    Stage& stage_;
    GameCursor* cursor_ = nullptr;
    QList<QAction*> actions_;
};

} // namespace shashki
