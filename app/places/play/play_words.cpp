#include "play/play_words.h"

#include "widgets/language.h"
#include "wording/line_text.h"
#include "wording/wording.h"

#include <QLocale>

namespace shashki {
namespace {

QString resultHeading(const PlayedGame& game, GameResult result) {
    const auto winner = winnerOf(result);
    if (!winner)
        return Tr::tr("Draw");
    if (game.setup.mode == PlayMode::AgainstComputer)
        return *winner == game.personSide ? Tr::tr("You win") : Tr::tr("The computer wins");
    return *winner == Side::White ? Tr::tr("White wins") : Tr::tr("Black wins");
}

QString countText(const DrawCount& count) {
    const int moves = (count.pliesLeft + 1) / 2;
    if (count.sparesWins)
        return Tr::tr("Draw in %n move(s), unless there is a forced win.", nullptr, moves);
    if (count.reason == EndReason::KingMoves)
        return Tr::tr("Draw in %n move(s), unless a man moves or a piece is taken.", nullptr, moves);
    if (count.reason == EndReason::Material)
        return Tr::tr("Draw in %n move(s), unless a piece is taken or crowned.", nullptr, moves);
    return Tr::tr("Draw in %n move(s), unless the lone king is caught.", nullptr, moves);
}

QString drawWarning(const PlayedGame& game) {
    constexpr int warnedPlies = 20;
    auto counts = runningCounts(game.line.position(), game.line.counters(), game.setup.drawRules);
    std::erase_if(
        counts, [](const DrawCount& count) { return count.pliesLeft <= 0 || count.pliesLeft > warnedPlies; });
    QStringList warnings;
    if (!counts.empty())
        warnings << countText(*std::ranges::min_element(counts, {}, &DrawCount::pliesLeft));
    if (game.line.occurrences() == 2)
        warnings << Tr::tr("This position has stood twice; a third time draws.");
    return warnings.join('\n');
}

QString turnHeading(const PlayController& controller) {
    const PlayedGame& game = controller.game();
    if (controller.isPaused())
        return Tr::tr("Paused");
    if (game.setup.mode == PlayMode::AgainstComputer)
        return controller.isPersonToMove() ? Tr::tr("Your move") : Tr::tr("Thinking…");
    return game.toMove() == Side::White ? Tr::tr("White to move") : Tr::tr("Black to move");
}

QString lastMoveOf(const Line& line, Notation notation) {
    return moveLabel(line.positionAt(line.plies() - 1), line.moves().back(), notation);
}

QString hintText(const Position& position, const Hint& hint, Notation notation) {
    QString text = Tr::tr("Hint: %1").arg(moveLabel(position, hint.move, notation));
    if (hint.tactic)
        text += ". " + (hint.tactic->attacker() == position.toMove() ? describeChance(*hint.tactic)
                                                                     : describeThreat(*hint.tactic));
    return text;
}

QString turnDetail(const PlayController& controller, Notation notation) {
    const Line& line = controller.game().line;
    if (controller.drawOffer() == PlayController::DrawOffer::Considered)
        return Tr::tr("You offered a draw…");
    if (controller.drawOffer() == PlayController::DrawOffer::Declined)
        return Tr::tr("The computer declines the draw.");
    if (controller.isLookingForHint())
        return Tr::tr("Looking for a hint…");
    if (const std::optional<Hint>& hint = controller.hint())
        return hintText(line.position(), *hint, notation);
    if (controller.game().pliesPlayed() == 0)
        return controller.isPersonToMove() ? Tr::tr("Click or drag a piece.") : Tr::tr("The game begins.");
    return (controller.game().toMove() == Side::White ? Tr::tr("Black played %1.")
                                                      : Tr::tr("White played %1."))
        .arg(lastMoveOf(line, notation));
}

PlayStatus warningStatus(const Line& game, const CoachWarning& warning, Notation notation) {
    return {Tr::tr("Coach: %1 loses").arg(lastMoveOf(game, notation)),
            describe(warning.why, notation) + ' ' +
                Tr::tr("The answer is %1.").arg(numberedMoves(warning.refutation, notation, game.plies()))};
}

} // namespace

QString endingText(const PlayedGame& game) {
    const GameEnding& ending = *game.ending;
    const bool whiteLost = ending.result == GameResult::BlackWins;
    switch (ending.cause) {
    case GameEnding::Cause::Resignation:
        return whiteLost ? Tr::tr("White resigned.") : Tr::tr("Black resigned.");
    case GameEnding::Cause::Time:
        return whiteLost ? Tr::tr("White ran out of time.") : Tr::tr("Black ran out of time.");
    case GameEnding::Cause::Agreement: return Tr::tr("The players agreed to a draw.");
    default: break;
    }
    if (ending.reason == EndReason::NoMoves)
        return describeNoMove(game.line.position());
    const QString phrase = reasonPhrase(ending.reason);
    return phrase.left(1).toUpper() + phrase.mid(1) + '.';
}

QString strengthText(const Strength& strength) {
    switch (strength.kind) {
    case Strength::Kind::MoveTime:
        return Tr::tr("%1 s a move")
            .arg(QLocale().toString(std::chrono::duration<double>(strength.moveTime).count()));
    case Strength::Kind::Depth: return Tr::tr("Depth %1").arg(strength.depth);
    case Strength::Kind::Level: break;
    }
    return Tr::tr("Level %1 · %2").arg(numberOf(strength.level)).arg(levelName(strength.level));
}

QString playerName(const PlayedGame& game, Side side) {
    if (game.isComputer(side))
        return Tr::tr("Computer");
    if (game.setup.mode == PlayMode::AgainstComputer)
        return game.player && !game.player->name.isEmpty() ? game.player->name : Tr::tr("You");
    if (const QString& name = game.setup.people[side == game.personSide ? Side::White : Side::Black];
        !name.isEmpty() || !game.setup.twoGames)
        return name;
    return side == game.personSide ? Tr::tr("First player") : Tr::tr("Second player");
}

PlayStatus statusOf(const PlayController& controller, int viewedPly, Notation notation) {
    const PlayedGame& game = controller.game();
    if (game.ending)
        return {.heading = resultHeading(game, game.ending->result),
                .detail = endingText(game),
                .isWin = game.isWonByPerson()};
    if (controller.warning())
        return warningStatus(game.line, *controller.warning(), notation);
    if (viewedPly < game.line.plies())
        return {turnHeading(controller), Tr::tr("This is an earlier position. Click the board to return.")};
    return {turnHeading(controller), turnDetail(controller, notation), drawWarning(game)};
}

} // namespace shashki
