#include "coach/positional_causes.h"

#include "coach/definitions.h"

namespace shashki {
namespace {

using strategy::Definitions;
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
    const auto isRival = [](const Play& play) { return play.isSound && play.isDecided(); };
    const bool standsAlone = std::ranges::none_of(evidence.plays.subspan(1), isRival) && fitsFirst;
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

} // namespace

std::optional<Cause> namedCause(const Evidence& evidence) {
    using D = Definitions;
    const bool isGiveaway = evidence.other.line.start().rules().noMoveWins;
    if (!standsBetter(evidence))
        return isGiveaway
                   ? std::nullopt
                   : firstThatFits(evidence, {&D::relief, &D::combination, &D::longDiagonalKing, &D::race});
    // Concrete play first, then a lack of moves, and last what stands on the board with nothing lost yet.
    std::optional<Cause> cause = isGiveaway
                                     ? firstThatFits(evidence, {&D::shotThreat, &D::crowned})
                                     : firstThatFits(evidence, {&D::combination, &D::target, &D::runner,
                                                                &D::caughtKing, &D::lastingGain});
    if (cause)
        return cause;
    const Definitions best(evidence, evidence.plays.front());
    const std::optional<Shortage> shortage = shortageIn(evidence.checker, evidence.plays.front());
    cause = best.shortOfMoves(shortage);
    if (isGiveaway)
        return cause ? cause
                     : firstThatFits(evidence,
                                     {&D::forbiddenMove, &D::fewerMen, &D::strandedMan, &D::fewMoves});
    if (!cause)
        cause = firstThatFits(evidence, {&D::shotThreat, &D::bind, &D::surrounded, &D::pressedOutpost,
                                         &D::attack, &D::race, &D::kingRoad});
    if (!cause)
        cause = best.squeeze(shortage);
    return cause ? cause
                 : firstThatFits(evidence, {&D::forbiddenMove, &D::forbiddenExchange, &D::post, &D::idleMan,
                                            &D::lopsided, &D::fewMoves});
}

std::optional<Cause> unnamedCause(const Evidence& evidence) {
    const Definitions definitions(evidence, evidence.plays.front());
    if (!standsBetter(evidence))
        return std::nullopt;
    // What the best defence loses is a fact of the line that is shown, whatever another would lose.
    using D = Definitions;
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
