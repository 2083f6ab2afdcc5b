#include "coach/positional_causes.h"

#include "coach/definitions.h"

namespace shashki {
namespace {

using strategy::Definitions;
using D = Definitions;
using Definition = std::optional<Cause> (Definitions::*)() const;

/// What only one of several good defences leads to is chance.
std::optional<Cause> borneOut(const Evidence& evidence, Definition definition) {
    std::vector<Cause> found;
    bool fitsFirst = false;
    for (const Play& play : evidence.plays) {
        if (found.empty() && !play.isSound)
            break;
        const std::optional<Cause> cause = (Definitions(evidence, play).*definition)();
        // What is there only after a defence that is a try belongs to that try.
        if (!cause || (play.concession > 0 && play.concession < cause->onset))
            continue;
        const auto same = std::ranges::find_if(found, [&](const Cause& each) {
            return each.men == cause->men || (each.men & cause->men).any();
        });
        if (same != found.end())
            return *same;
        fitsFirst |= &play == &evidence.plays.front();
        if (play.isSound)
            found.push_back(*cause);
    }
    const auto isRival = [&](const Play& play) {
        const Line& line = evidence.plays.front().line;
        const int onset = std::min({found.front().onset, line.plies(), play.line.plies()});
        return play.isSound && (play.isDecided() || play.line.truncated(onset) != line.truncated(onset));
    };
    const bool standsAlone = fitsFirst && std::ranges::none_of(evidence.plays.subspan(1), isRival);
    return standsAlone ? std::optional(found.front()) : std::nullopt;
}

std::optional<Cause> firstThatFits(const Evidence& evidence, std::initializer_list<Definition> list) {
    for (const Definition definition : list)
        if (std::optional<Cause> cause = borneOut(evidence, definition))
            return cause;
    return std::nullopt;
}

bool standsBetter(const Evidence& evidence) {
    return evidence.plays.front().score * 2 >= betterScore;
}

std::optional<Cause> giveawayCause(const Evidence& evidence) {
    const Play& best = evidence.plays.front();
    std::optional<Cause> cause = firstThatFits(evidence, {&D::shotThreat, &D::crowned});
    if (!cause)
        cause = Definitions(evidence, best).shortOfMoves(shortageIn(evidence.checker, best));
    return cause ? cause
                 : firstThatFits(evidence, {&D::forbiddenMove, &D::fewerMen, &D::strandedMan, &D::fewMoves});
}

/// Concrete play first, then a lack of moves, and last what stands on the board with nothing lost yet.
std::optional<Cause> causeOfAdvantage(const Evidence& evidence) {
    std::optional<Cause> cause = firstThatFits(evidence, {&D::combination, &D::target});
    if (cause)
        return cause;
    const Definitions best(evidence, evidence.plays.front());
    const std::optional<Shortage> shortage = shortageIn(evidence.checker, evidence.plays.front());
    // Where passing would hold, a road to a king opens only because the defender has to move.
    if (!shortage)
        cause = firstThatFits(evidence, {&D::runner});
    if (!cause)
        cause = firstThatFits(evidence, {&D::caughtKing, &D::lastingGain});
    if (!cause)
        cause = best.shortOfMoves(shortage);
    if (!cause)
        cause = firstThatFits(evidence,
                              {&D::shotThreat, &D::bind, &D::surrounded, &D::pressedOutpost, &D::attack});
    if (!cause && !shortage)
        cause = firstThatFits(evidence, {&D::race, &D::kingRoad});
    if (!cause)
        cause = best.squeeze(shortage);
    return cause ? cause
                 : firstThatFits(evidence, {&D::forbiddenMove, &D::forbiddenExchange, &D::post, &D::idleMan,
                                            &D::lopsided, &D::fewMoves});
}

} // namespace

std::optional<Cause> namedCause(const Evidence& evidence) {
    if (evidence.other.line.start().rules().noMoveWins)
        return standsBetter(evidence) ? giveawayCause(evidence) : std::nullopt;
    return standsBetter(evidence)
               ? causeOfAdvantage(evidence)
               : firstThatFits(evidence, {&D::relief, &D::combination, &D::longDiagonalKing, &D::race});
}

std::optional<Cause> unnamedCause(const Evidence& evidence) {
    const Definitions definitions(evidence, evidence.plays.front());
    if (!standsBetter(evidence))
        return std::nullopt;
    // What the best defence loses is a fact of the line that is shown, whatever another would lose.
    const bool isGiveaway = evidence.other.line.start().rules().noMoveWins;
    for (const Definition each : {&D::outpost, &D::runner, &D::race})
        if (std::optional<Cause> cause = isGiveaway ? std::nullopt : (definitions.*each)())
            return cause;
    const std::optional<Cause> gain = definitions.gain();
    return gain ? gain : definitions.prevention();
}

bool isOnTheLeft(SquareSet squares, Side side) {
    return 2 * (squares & strategy::seenBy(side, strategy::queenside)).count() > squares.count();
}

} // namespace shashki
