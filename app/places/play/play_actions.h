#pragma once

#include "play/play_controller.h"

#include <QAction>

namespace shashki {

/// The commands of the Play place, for its menus and its panel. Each is enabled while it is possible.
class PlayActions : public QObject {
    Q_OBJECT

public:
    explicit PlayActions(PlayController& controller);

    QAction* newGame;
    QAction* playAgain;
    QAction* secondGame;
    QAction* pause;
    QAction* resume;
    QAction* offerDraw;
    QAction* resign;
    QAction* takeBack;
    QAction* redo;
    QAction* hint;
    QAction* coach;
    QAction* playOn;
    QAction* moveNow;
    QAction* analyse;
    QAction* review;

signals:
    void newGameWanted();
    void sameAgainWanted();
    void analysisWanted();
    void reviewWanted();

private:
    void enableFor(const PlayController& controller) const;
};

} // namespace shashki
