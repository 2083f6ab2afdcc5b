#include "play/play_actions.h"

#include "common/actions.h"

namespace shashki {

PlayActions::PlayActions(PlayController& controller) {
    newGame = makeAction(
        this,
        {"new-game", [] { return tr("&New game…"); }, {Qt::CTRL | Qt::Key_N}, [] { return tr("New game"); }},
        [this] { emit newGameWanted(); });
    playAgain = makeAction(this, {"play-again", [] { return tr("Play &again"); }},
                           [this] { emit sameAgainWanted(); });
    secondGame = makeAction(this, {"second-game", [] { return tr("&Second game"); }},
                            [&] { controller.startSecondGame(); });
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
    coach = makeAction(this, {"coach", [] { return tr("&Coach"); }},
                       [&] { controller.setCoached(controller.game().setup.help != Help::Coach); });
    coach->setCheckable(true);
    playOn = makeAction(this, {"play-on", [] { return tr("Play &on"); }, {Qt::Key_Space}},
                        [&] { controller.playOn(); });
    moveNow = makeAction(this, {"move-now", [] { return tr("&Move now"); }, {Qt::Key_Space}},
                         [&] { controller.moveNow(); });
    analyse = makeAction(this, {"analyse-game", [] { return tr("Ana&lyse the game"); }},
                         [this] { emit analysisWanted(); });
    review = makeAction(this, {"review-game", [] { return tr("Re&view the game"); }, {Qt::Key_R}},
                        [this] { emit reviewWanted(); });
    connect(&controller, &PlayController::changed, this, [&, this] { enableFor(controller); });
}

void PlayActions::enableFor(const PlayController& controller) const {
    const PlayedGame& game = controller.game();
    playAgain->setEnabled(game.ending.has_value());
    playAgain->setVisible(!game.awaitsSecondGame());
    secondGame->setVisible(game.awaitsSecondGame());
    pause->setEnabled(controller.canPause());
    pause->setVisible(!controller.isPaused());
    resume->setVisible(controller.isPaused());
    offerDraw->setEnabled(controller.canConcede());
    resign->setEnabled(controller.canConcede());
    takeBack->setEnabled(controller.canTakeBack());
    redo->setEnabled(controller.canRedo());
    hint->setEnabled(controller.canAskForHint());
    coach->setEnabled(game.setup.help != Help::None && game.setup.mode != PlayMode::Watch);
    coach->setChecked(game.setup.help == Help::Coach);
    playOn->setEnabled(controller.warning().has_value());
    moveNow->setEnabled(controller.canMoveNow());
    analyse->setEnabled(!game.isSerious());
    review->setEnabled(game.ending && game.pliesPlayed() > 0);
}

} // namespace shashki
