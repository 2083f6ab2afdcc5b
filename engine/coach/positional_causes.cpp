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
    if (evidence.other.line.start().rules().noMoveWins)
        return standsBetter(evidence)
                   ? firstThatFits(evidence, {&D::shotThreat, &D::crowned, &D::noMoves, &D::zugzwang,
                                              &D::forbiddenMove, &D::fewerMen, &D::strandedMan, &D::fewMoves})
                   : std::nullopt;
    if (!standsBetter(evidence))
        return firstThatFits(evidence, {&D::relief, &D::combination, &D::longDiagonalKing, &D::race});
    // Concrete play first, and among the rest what stands on the board now before what comes of it.
    return firstThatFits(evidence, {&D::combination, &D::target, &D::runner, &D::caughtKing, &D::bind,
                                    &D::surrounded, &D::noMoves, &D::zugzwang, &D::shotThreat,
                                    &D::pressedOutpost, &D::attack, &D::race, &D::kingRoad, &D::forbiddenMove,
                                    &D::post, &D::idleMan, &D::lopsided, &D::fewMoves});
}

std::optional<Cause> unnamedCause(const Evidence& evidence) {
    const Definitions definitions(evidence, evidence.plays.front());
    if (!standsBetter(evidence))
        return std::nullopt;
    // What the best defence loses by is a fact of the line that is shown, whatever another would lose by.
    using D = Definitions;
    const bool isGiveaway = evidence.other.line.start().rules().noMoveWins;
    for (const Definition each : {&D::outpost, &D::surrounded, &D::runner, &D::noMoves})
        if (std::optional<Cause> cause = isGiveaway ? std::nullopt : (definitions.*each)())
            return cause;
    const std::optional<Cause> gain = definitions.gain();
    return gain ? gain : definitions.prevention();
}

bool isOnTheLeft(SquareSet squares, Side side) {
    return 2 * (squares & strategy::seenBy(side, strategy::queenside)).count() > squares.count();
}

} // namespace shashki
