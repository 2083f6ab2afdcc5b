#include "play/play_words.h"

#include "place/clock_words.h"
#include "widgets/language.h"
#include "widgets/long_text.h"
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
    if (hint.cause)
        text += ". " + (hint.cause->attacker() == position.toMove() ? describeChance(*hint.cause, notation)
                                                                    : describeThreat(*hint.cause));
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
    if (controller.drawOffer() == PlayController::DrawOffer::Received)
        return Tr::tr("The computer played %1 and offers a draw. A move declines it.")
            .arg(lastMoveOf(line, notation));
    if (controller.game().pliesPlayed() == 0)
        return controller.isPersonToMove() ? Tr::tr("Click or drag a piece.") : Tr::tr("The game begins.");
    return (controller.game().toMove() == Side::White ? Tr::tr("Black played %1.")
                                                      : Tr::tr("White played %1."))
        .arg(lastMoveOf(line, notation));
}

PlayStatus warningStatus(const Line& game, const CoachWarning& warning, Notation notation) {
    const bool isProven = warning.why.after < -Score::maxEstimate();
    return {
        (isProven ? Tr::tr("Coach: %1 loses") : Tr::tr("Coach: %1 is a blunder"))
            .arg(lastMoveOf(game, notation)),
        warning.why.cause
            ? describeCause(warning.why, notation)
            : Tr::tr("The answer is %1.").arg(numberedMoves(warning.refutation, notation, game.plies(), 1))};
}

/// As tournaments write it, by where each side's man has flown: "a1-d4, h6-a5".
QString ballotCaption(const Position& start) {
    QStringList flights;
    for (const Side side : bothSides) {
        const SquareSet from = Position::start().pieces(side) - start.pieces(side);
        const SquareSet to = start.pieces(side) - Position::start().pieces(side);
        if (from.any() && to.any())
            flights << QString::fromStdString(nameOf(from.first()) + '-' + nameOf(to.first()));
    }
    return ballotTitle(std::nullopt, flights.join(", "));
}

int halfPoints(GameResult result, Side side) {
    return result == winFor(side) ? 2 : static_cast<int>(result == GameResult::Draw);
}

QString pointsText(int halves) {
    const QString half = halves % 2 == 1 ? QStringLiteral("½") : QString();
    return halves == 1 ? half : QString::number(halves / 2) + half;
}

QString matchCaption(const PlayedGame& game) {
    const auto points = [&](Side side) {
        return pointsText((game.firstResult ? halfPoints(*game.firstResult, opponent(side)) : 0) +
                          (game.ending ? halfPoints(game.ending->result, side) : 0));
    };
    const Side first = game.personSide;
    const Side second = opponent(first);
    const QString stage = game.firstResult && game.ending
                              ? Tr::tr("The match is over")
                              : Tr::tr("Match, game %1 of 2").arg(game.firstResult ? 2 : 1);
    return stage + '\n' + playerName(game, first) + ' ' + points(first) + " : " + points(second) + ' ' +
           playerName(game, second);
}

QString oddsCaption(const PlayedGame& game) {
    const Side giver = game.setup.odds > 0 ? opponent(game.personSide) : game.personSide;
    const int men = std::abs(game.setup.odds);
    return giver == Side::White ? Tr::tr("White gives odds of %n man(men)", nullptr, men)
                                : Tr::tr("Black gives odds of %n man(men)", nullptr, men);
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

QString openingCaption(const PlayedGame& game, const BookSet& books) {
    const GameSetup& setup = game.setup;
    // A name that was taken from the books gives way to theirs, which follows the game and the language.
    const Bilingual ofGivenMoves = books.openingOf(setup.opening());
    const bool fromBooks = setup.givenName == ofGivenMoves.en || setup.givenName == ofGivenMoves.ru;
    return joinNonEmpty({setup.ballot && !setup.ballotTable ? ballotCaption(setup.start) : QString(),
                         fromBooks ? QString() : setup.givenName, books.openingOf(game.line).text()},
                        " · ");
}

QString termsCaption(const PlayedGame& game) {
    QStringList terms;
    if (game.setup.twoGames)
        terms << matchCaption(game);
    if (game.setup.clocks)
        terms << Tr::tr("Time control: %1").arg(timeControlText(game.timeControls()));
    if (game.setup.odds != 0)
        terms << oddsCaption(game);
    if (game.setup.sparring == Sparring::Repertoire)
        terms << Tr::tr("The computer tests your repertoire");
    else if (game.setup.sparring == Sparring::Opponent)
        terms << Tr::tr("The computer opens as %1 does").arg(excerptOf(game.setup.sparringAs.name, 40));
    if (game.isSerious() && game.helped)
        terms << Tr::tr("A serious game that was interrupted, and so counts as one with help");
    else if (game.isSerious())
        terms << Tr::tr("A serious game, with no help");
    else if (game.setup.help == Help::Coach && game.setup.mode != PlayMode::Watch && !game.ending)
        terms << Tr::tr("The coach is watching");
    return terms.join('\n');
}

QString resultAdvice(const LevelResults& results) {
    const LevelGame& last = results.games.back();
    const int played = numberOf(last.level);
    const int next = numberOf(*results.suggestedLevel());
    if (next > played)
        return Tr::tr("You are ready for level %1.").arg(next);
    if (next < played)
        return Tr::tr("Level %1 may suit you better for now.").arg(next);
    if (last.helped)
        return Tr::tr("Counted as a game with help.");
    const LevelTally tally = results.tally(last.level, false);
    return Tr::tr("At level %1 so far: %2 won, %3 drawn, %4 lost.")
        .arg(played)
        .arg(tally.won)
        .arg(tally.drawn)
        .arg(tally.lost);
}

} // namespace shashki
