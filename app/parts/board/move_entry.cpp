#include "board/move_entry.h"

#include "rules/move_generator.h"

namespace shashki {
namespace {

template <typename Test>
std::vector<Route> routesWhere(std::vector<Route> routes, Test test) {
    std::erase_if(routes, std::not_fn(test));
    return routes;
}

bool areOneMove(const std::vector<Route>& routes) {
    return !routes.empty() &&
           std::ranges::all_of(routes, [&](const Route& route) { return route.move == routes.front().move; });
}

bool touches(const Route& route, Square square) {
    return std::ranges::any_of(route.hops,
                               [=](const Hop& hop) { return hop.landing == square || hop.victim == square; });
}

/// One arrow a move. Each is thinner than the one below it, so that shared stretches show them all.
std::vector<Arrow> arrowsFor(const std::vector<Route>& routes) {
    constexpr std::array colours{markColour::blue, markColour::yellow, markColour::green, markColour::red};
    std::vector<Arrow> arrows;
    std::vector<Move> drawn;
    qreal weight = 1.1;
    for (const Route& route : routes) {
        if (std::ranges::find(drawn, route.move) != drawn.end())
            continue;
        arrows.push_back(Arrow::along(route, colours[drawn.size() % colours.size()], weight));
        drawn.push_back(route.move);
        weight = std::max(0.35, 0.7 * weight);
    }
    return arrows;
}

} // namespace

MoveEntry::MoveEntry(const Position& position) : position_(position), legal_(legalRoutes(position)) {}

std::optional<Route> MoveEntry::pick(Square square) {
    const bool asking = prompt_ == Prompt::ChooseRoute;
    auto ending = routesWhere(fitting_, [=](const Route& route) { return route.move.to() == square; });
    if (nextSquares().contains(square)) {
        const bool endsHere = std::ranges::any_of(
            ending, [this](const Route& route) { return std::ssize(route.hops) == hopsMade_ + 1; });
        const bool alsoEndsLongerMove = endsHere && !areOneMove(ending);
        return alsoEndsLongerMove && !asking ? narrowTo(std::move(ending)) : hopTo(square);
    }
    if (!ending.empty())
        return narrowTo(std::move(ending));
    if (auto passing = routesWhere(fitting_, [=](const Route& route) { return touches(route, square); });
        asking && !passing.empty())
        return narrowTo(std::move(passing));
    if (square != selected())
        select(square);
    return std::nullopt;
}

void MoveEntry::select(Square square) {
    const bool hasShorter = !tooShortRoutes(position_).empty();
    const bool triedToMove =
        position_.own().contains(square) || asksForCapture() ||
        (selected() && (hopsMade_ == 0 || hasShorter) && position_.vacant().contains(square));
    cancel();
    fitting_ = routesWhere(legal_, [=](const Route& route) { return route.move.from() == square; });
    if (fitting_.empty() && triedToMove && mustCapture(position_))
        prompt_ = hasShorter ? Prompt::MustCaptureMost : Prompt::MustCapture;
}

std::optional<Route> MoveEntry::hopTo(Square square) {
    auto onward =
        routesWhere(fitting_, [&](const Route& route) { return route.hops[hopsMade_].landing == square; });
    ++hopsMade_;
    if (prompt_ == Prompt::ChooseRoute || std::ssize(onward.front().hops) == hopsMade_)
        return narrowTo(std::move(onward));
    fitting_ = std::move(onward);
    prompt_ = Prompt::GoOnCapturing;
    return std::nullopt;
}

std::optional<Route> MoveEntry::narrowTo(std::vector<Route> routes) {
    if (areOneMove(routes)) {
        cancel();
        return std::move(routes.front());
    }
    fitting_ = std::move(routes);
    prompt_ = Prompt::ChooseRoute;
    return std::nullopt;
}

std::optional<Route> MoveEntry::onlyMoveAt(Square square) const {
    const bool ownPiece = position_.own().contains(square);
    const auto routes = routesWhere(legal_, [=](const Route& route) {
        return (ownPiece ? route.move.from() : route.move.to()) == square;
    });
    return areOneMove(routes) ? std::optional(routes.front()) : std::nullopt;
}

void MoveEntry::cancel() {
    fitting_.clear();
    hopsMade_ = 0;
    prompt_ = Prompt::None;
}

std::optional<Square> MoveEntry::selected() const {
    if (fitting_.empty())
        return std::nullopt;
    return hopsMade_ == 0 ? fitting_.front().move.from() : lastHop().landing;
}

SquareSet MoveEntry::nextSquares() const {
    SquareSet squares;
    for (const Route& route : fitting_)
        squares |= SquareSet(route.hops[hopsMade_].landing);
    return squares;
}

SquareSet MoveEntry::lastSquares() const {
    SquareSet squares;
    for (const Route& route : fitting_)
        squares |= SquareSet(route.move.to());
    return squares;
}

BoardScene MoveEntry::scene() const {
    BoardScene scene = hopsMade_ > 0 ? sceneAfterHops(position_, fitting_.front(), hopsMade_)
                                     : BoardScene{.position = position_};
    for (const Route& route : legal_)
        if (hopsMade_ == 0 && route.move.isCapture())
            scene.capturers |= SquareSet(route.move.from());
    scene.selected = selected();
    scene.targets = nextSquares();
    if (scene.selected)
        scene.capturers -= SquareSet(*scene.selected);
    if (prompt_ == Prompt::ChooseRoute)
        scene.marks.arrows = arrowsFor(fitting_);
    else
        scene.farTargets = lastSquares();
    if (asksForCapture())
        for (const Route& route : legal_)
            scene.marks.arrows.push_back(Arrow::along(route, markColour::red));
    return scene;
}

} // namespace shashki
