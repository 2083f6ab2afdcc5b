#include "play_actions.h"

#include "actions.h"

namespace shashki {

PlayActions::PlayActions(PlayController& controller) {
    newGame = makeAction(
        this,
        {"new-game", [] { return tr("&New game…"); }, {Qt::CTRL | Qt::Key_N}, [] { return tr("New game"); }},
        [this] { emit newGameWanted(); });
    playAgain = makeAction(this, {"play-again", [] { return tr("Play &again"); }},
                           [&] { controller.start(controller.game().setup); });
    pause = makeAction(this, {"pause", [] { return tr("&Pause"); }, {Qt::Key_P}},
                       [&] { controller.setPaused(true); });
    resume = makeAction(this, {"resume", [] { return tr("&Continue"); }, {Qt::Key_P}},
                        [&] { controller.setPaused(false); });
    offerDraw = makeAction(this, {"draw", [] { return tr("Offer a &draw"); }, {}, [] { return tr("Draw"); }},
                           [&] { controller.offerDraw(); });
    resign = makeAction(this, {"resign", [] { return tr("&Resign"); }}, [&] { controller.resign(); });
    takeBack = makeAction(this, {"take-back", [] { return tr("&Take back"); }, {Qt::CTRL | Qt::Key_Z}},
                          [&] { controller.takeBack(); });
    redo = makeAction(
        this, {"redo", [] { return tr("&Redo"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
        [&] { controller.redo(); });
    hint =
        makeAction(this, {"hint", [] { return tr("&Hint"); }, {Qt::Key_H}}, [&] { controller.askForHint(); });
    moveNow = makeAction(this, {"move-now", [] { return tr("&Move now"); }, {Qt::Key_Space}},
                         [&] { controller.computer().moveNow(); });
    analyse = makeAction(this, {"analyse-game", [] { return tr("Ana&lyse the game"); }},
                         [this] { emit analysisWanted(); });
    review = makeAction(this, {"review-game", [] { return tr("Re&view the game"); }, {Qt::Key_R}},
                        [this] { emit reviewWanted(); });
    connect(&controller, &PlayController::changed, this, [&, this] { enableFor(controller); });
}

void PlayActions::enableFor(const PlayController& controller) const {
    playAgain->setEnabled(controller.game().ending.has_value());
    pause->setEnabled(controller.canPause());
    pause->setVisible(!controller.isPaused());
    resume->setVisible(controller.isPaused());
    offerDraw->setEnabled(controller.canConcede());
    resign->setEnabled(controller.canConcede());
    takeBack->setEnabled(controller.canTakeBack());
    redo->setEnabled(controller.canRedo());
    hint->setEnabled(controller.isPersonToMove());
    moveNow->setEnabled(controller.isThinking());
    review->setEnabled(controller.game().ending && controller.game().line.plies() > 0);
}

} // namespace shashki
