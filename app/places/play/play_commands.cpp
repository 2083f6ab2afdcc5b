// The commands of PlayPlace.

#include "play/book_menu.h"
#include "play/play_place.h"
#include "play/results_dialog.h"
#include "wording/line_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace shashki {

void PlayPlace::listCommands() {
    PlayController& play = controller_;
    const PlayedGame& game = play.game();
    const auto analyse = [this](bool withReview) {
        controller_.noteHelp();
        const PlayedGame& played = controller_.game();
        emit wanted(wish::Analyse{
            .game = record(), .withReview = withReview, .isFiled = played.ending && played.line.plies() > 0});
    };
    const auto showResults = [this] {
        (new ResultsDialog(context_.profiles.current(), games_, controller_.game().setup.variant(), stage_))
            ->open();
    };

    commands_.add(
        Menu::Game,
        {{"new-game",
          QT_TR_NOOP("&New game…"),
          {Qt::CTRL | Qt::Key_N},
          [&] { launcher_.ask(); },
          QT_TR_NOOP("New game")},
         {"play-again", QT_TR_NOOP("Play &again"), {}, [&] { launcher_.playAgain(); }},
         {"second-game", QT_TR_NOOP("&Second game"), {}, [&] { play.startSecondGame(); }},
         {"suggested-level",
          QT_TR_NOOP("Play the su&ggested level"),
          {},
          [&] { launcher_.playSuggestedLevel(); }},
         {},
         {"pause",
          QT_TR_NOOP("&Pause"),
          {Qt::CTRL | Qt::Key_U, Qt::Key_Pause},
          [&] { play.setPaused(true); }},
         {"resume",
          QT_TR_NOOP("&Continue"),
          {Qt::CTRL | Qt::Key_U, Qt::Key_Pause},
          [&] { play.setPaused(false); }},
         {"draw", QT_TR_NOOP("Offer a &draw"), {}, [&] { play.offerDraw(); }, QT_TR_NOOP("Draw")},
         {"resign", QT_TR_NOOP("&Resign"), {}, [&] { play.resign(); }},
         {},
         {"analyse-game", QT_TR_NOOP("Ana&lyse the game"), {}, [=] { analyse(false); }},
         {"review-game", QT_TR_NOOP("Re&view the game"), {Qt::CTRL | Qt::Key_R}, [=] { analyse(true); }},
         {"results", QT_TR_NOOP("Res&ults by level…"), {}, showResults}});
    commands_.add(
        Menu::Edit,
        {{"take-back", QT_TR_NOOP("&Take back"), {Qt::CTRL | Qt::Key_Z}, [&] { play.takeBack(); }},
         {"redo",
          QT_TR_NOOP("&Redo"),
          {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
          [&] { play.redo(); }},
         {},
         {"copy-position",
          QT_TR_NOOP("&Copy the position"),
          {Qt::CTRL | Qt::Key_C},
          [&] { QGuiApplication::clipboard()->setText(fenString(stage_->board().position())); }},
         {"paste-position", QT_TR_NOOP("Play from a &pasted position…"), {Qt::CTRL | Qt::Key_V}, [&] {
              launcher_.ask(QGuiApplication::clipboard()->text());
          }}});
    commands_.append(Menu::View, steps_.actions());
    commands_.add(Menu::Engine,
                  {{"hint", QT_TR_NOOP("&Hint"), {Qt::CTRL | Qt::Key_H}, [&] { play.askForHint(); }},
                   {"move-now", QT_TR_NOOP("&Move now"), {Qt::Key_Space}, [&] { play.moveNow(); }}});
    commands_.append(Menu::Engine, {makeBookMenu(stage_, context_, play)->menuAction(), nullptr});
    commands_.add(
        Menu::Engine,
        {{"coach", QT_TR_NOOP("&Coach"), {}, [&] { play.setCoached(game.setup.help != Help::Coach); }},
         {"show-refutation", QT_TR_NOOP("&Show me"), {Qt::CTRL | Qt::Key_J}, [&] { playRefutation(); }},
         {"play-on", QT_TR_NOOP("Play &on"), {Qt::Key_Space}, [&] { play.playOn(); }}});
    commands_.add(Menu::None, {{"show-hint", QT_TR_NOOP("Show me"), {Qt::CTRL | Qt::Key_J}, [&] {
                                    if (const std::optional<Hint>& hint = play.hint(); hint && hint->tactic)
                                        stage_->demonstrate(hint->tactic->line);
                                }}});
    commands_["coach"]->setCheckable(true);
}

void PlayPlace::showCommands() {
    const PlayedGame& game = controller_.game();
    const Level level =
        games_.results(game.setup.variant()).suggestedLevel().value_or(game.setup.strength.level);
    commands_.enable({{"play-again", game.ending.has_value()},
                      {"suggested-level", games_.hasCounted(game) && !game.awaitsSecondGame() &&
                                              level != game.setup.strength.level},
                      {"pause", controller_.canPause()},
                      {"draw", controller_.canConcede()},
                      {"resign", controller_.canConcede()},
                      {"analyse-game", !game.isSerious()},
                      {"review-game", game.ending && game.pliesPlayed() > 0},
                      {"take-back", controller_.canTakeBack()},
                      {"redo", controller_.canRedo()},
                      {"copy-position", !game.isSerious()},
                      {"hint", controller_.canAskForHint()},
                      {"show-hint", controller_.hint() && controller_.hint()->tactic},
                      {"move-now", controller_.canMoveNow()},
                      {"coach", game.setup.help != Help::None && game.setup.mode != PlayMode::Watch},
                      {"show-refutation", controller_.warning().has_value()},
                      {"play-on", controller_.warning().has_value()}});
    commands_["play-again"]->setVisible(!game.awaitsSecondGame());
    commands_["second-game"]->setVisible(game.awaitsSecondGame());
    commands_["pause"]->setVisible(!controller_.isPaused());
    commands_["resume"]->setVisible(controller_.isPaused());
    commands_["coach"]->setChecked(game.setup.help == Help::Coach);
    QAction* suggested = commands_["suggested-level"];
    suggested->setIconText(tr("Play level %1").arg(numberOf(level)));

    if (game.awaitsSecondGame())
        panel_->setSuggestion(commands_["second-game"], true);
    else if (game.ending)
        panel_->setSuggestion(suggested->isEnabled() ? suggested : commands_["play-again"], true);
    else if (controller_.isPaused())
        panel_->setSuggestion(commands_["resume"], true);
    else if (controller_.canRedo())
        panel_->setSuggestion(commands_["redo"], false);
    else
        panel_->setSuggestion(controller_.canPause() ? commands_["pause"] : nullptr, false);
}

} // namespace shashki
