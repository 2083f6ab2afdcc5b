// The commands of PlayPlace.

#include "play/book_menu.h"
#include "play/play_place.h"
#include "play/results_dialog.h"
#include "widgets/controls.h"
#include "wording/line_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace shashki {

void PlayPlace::listGameCommands() {
    PlayController& play = controller_;
    const PlayedGame& game = play.game();
    CommandList& menu = menus_.game;
    const auto analyse = [&](bool withReview) {
        play.noteHelp();
        wish::Analyse wish{.game = record(), .withReview = withReview, .origin = games_.filedLink()};
        if (isTagged(wish.origin.id))
            setIdTag(wish.game.tags, wish.origin.id);
        emit wanted(wish);
    };
    const QList<QKeySequence> pauseKeys{Qt::CTRL | Qt::Key_U, Qt::Key_Pause};

    buttons_.newGame = menu.add("new-game", QT_TR_NOOP("&New game…"), {Qt::CTRL | Qt::Key_N})
                           .shortly(QT_TR_NOOP("New game"))
                           .does([&] { launcher_.ask(); });
    QAction* again = menu.add("play-again", QT_TR_NOOP("Play &again"))
                         .visibleIf([&] { return !game.awaitsSecondGame(); })
                         .enabledIf([&] { return game.ending.has_value(); })
                         .does([&] { launcher_.playAgain(); });
    QAction* second = menu.add("second-game", QT_TR_NOOP("&Second game"))
                          .visibleIf([&] { return game.awaitsSecondGame(); })
                          .does([&] { play.startSecondGame(); });
    suggestedLevel_ = menu.add("suggested-level", QT_TR_NOOP("Play the su&ggested level"))
                          .enabledIf([&] {
                              return games_.hasCounted(game) && !game.awaitsSecondGame() &&
                                     suggestedLevel() != game.setup.strength.level;
                          })
                          .does([&] { launcher_.playSuggestedLevel(); });
    menu.addSeparator();
    QAction* pause = menu.add("pause", QT_TR_NOOP("&Pause"), pauseKeys)
                         .visibleIf([&] { return !play.isPaused(); })
                         .enabledIf([&] { return play.canPause(); })
                         .does([&] { play.setPaused(true); });
    QAction* resume = menu.add("resume", QT_TR_NOOP("&Continue"), pauseKeys)
                          .visibleIf([&] { return play.isPaused(); })
                          .does([&] { play.setPaused(false); });
    buttons_.draw = menu.add("draw", QT_TR_NOOP("Offer a &draw"))
                        .shortly(QT_TR_NOOP("Draw"))
                        .enabledIf([&] { return play.canConcede(); })
                        .does([&] { play.offerDraw(); });
    buttons_.resign =
        menu.add("resign", QT_TR_NOOP("&Resign")).enabledIf([&] { return play.canConcede(); }).does([&] {
            play.resign();
        });
    menu.addSeparator();
    menu.add("analyse-game", QT_TR_NOOP("Ana&lyse the game"))
        .enabledIf([&] { return !game.isSerious(); })
        .does([=] { analyse(false); });
    buttons_.review = menu.add("review-game", QT_TR_NOOP("Re&view the game"), {Qt::CTRL | Qt::Key_R})
                          .enabledIf([&] { return game.ending && game.pliesPlayed() > 0; })
                          .does([=] { analyse(true); });
    menu.add("results", QT_TR_NOOP("Res&ults by level…")).does([&] {
        (new ResultsDialog(context_.profiles.current(), games_, game.setup.variant(), stage_))->open();
    });
    buttons_.urged = {second, suggestedLevel_, again, resume};
    buttons_.offered = {pause};
}

void PlayPlace::listEditCommands() {
    PlayController& play = controller_;
    CommandList& menu = menus_.edit;
    buttons_.takeBack = menu.add("take-back", QT_TR_NOOP("&Take back"), {Qt::CTRL | Qt::Key_Z})
                            .enabledIf([&] { return play.canTakeBack(); })
                            .does([&] { play.takeBack(); });
    QAction* redo =
        menu.add("redo", QT_TR_NOOP("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y})
            .enabledIf([&] { return play.canRedo(); })
            .does([&] { play.redo(); });
    buttons_.offered.prepend(redo);
    menu.addSeparator();
    menu.add("copy-position", QT_TR_NOOP("&Copy the position"), {Qt::CTRL | Qt::Key_C})
        .enabledIf([&] { return !play.game().isSerious(); })
        .does([&] { QGuiApplication::clipboard()->setText(fenString(stage_->board().position())); });
    menu.add("paste-position", QT_TR_NOOP("Play from a &pasted position…"), {Qt::CTRL | Qt::Key_V}).does([&] {
        launcher_.ask(QGuiApplication::clipboard()->text());
    });
    menus_.view.append(steps_.actions());
}

void PlayPlace::listEngineCommands() {
    PlayController& play = controller_;
    const PlayedGame& game = play.game();
    CommandList& menu = menus_.engine;
    const auto isWarned = [&] { return play.warning().has_value(); };
    buttons_.hint = menu.add("hint", QT_TR_NOOP("&Hint"), {Qt::CTRL | Qt::Key_H})
                        .enabledIf([&] { return play.canAskForHint(); })
                        .does([&] { play.askForHint(); });
    menu.add("move-now", QT_TR_NOOP("&Move now"), {Qt::Key_Space})
        .enabledIf([&] { return play.canMoveNow(); })
        .does([&] { play.moveNow(); });
    menu.append({makeBookMenu(stage_, context_, play)->menuAction(), nullptr});
    menu.add("coach", QT_TR_NOOP("&Coach"))
        .enabledIf([&] { return game.setup.help != Help::None && game.setup.mode != PlayMode::Watch; })
        .checkedIf([&] { return game.setup.help == Help::Coach; })
        .does([&] { play.setCoached(game.setup.help != Help::Coach); });
    buttons_.showRefutation = menu.add("show-refutation", QT_TR_NOOP("&Show me"), {Qt::CTRL | Qt::Key_J})
                                  .enabledIf(isWarned)
                                  .does([&] { playRefutation(); });
    buttons_.playOn =
        menu.add("play-on", QT_TR_NOOP("Play &on"), {Qt::Key_Space}).enabledIf(isWarned).does([&] {
            play.playOn();
        });
    buttons_.showHint = addCommand(this, "show-hint", QT_TR_NOOP("Show me"), {Qt::CTRL | Qt::Key_J})
                            .enabledIf([&] { return play.hint() && play.hint()->cause; })
                            .does([&] {
                                if (const std::optional<Hint>& hint = play.hint(); hint && hint->cause)
                                    stage_->demonstrate(demonstrationOf(*hint->cause));
                            });
}

Level PlayPlace::suggestedLevel() const {
    const GameSetup& setup = controller_.game().setup;
    return games_.results(setup.variant()).suggestedLevel().value_or(setup.strength.level);
}

void PlayPlace::showCommands() {
    refreshCommands(this);
    suggestedLevel_->setIconText(tr("Play level %1").arg(numberOf(suggestedLevel())));
    QAction* urged = firstEnabled(buttons_.urged);
    panel_->setSuggestion(urged ? urged : firstEnabled(buttons_.offered), urged != nullptr);
}

} // namespace shashki
