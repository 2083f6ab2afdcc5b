#include "play/game_captions.h"

#include "place/clock_words.h"
#include "play/play_words.h"
#include "widgets/language.h"
#include "widgets/long_text.h"

namespace shashki {
namespace {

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
