#include "collection/game_finder.h"

namespace shashki {
namespace {

using Listing = GameFinder::Listing;

Listing listingOf(std::span<const GameFinder::Source> sources, const GameFilter& filter, GameOrder order,
                  Qt::SortOrder direction) {
    Listing listing;
    for (const auto& [path, games] : sources) {
        std::ranges::move(findGames(games, filter, static_cast<int>(listing.paths.size())),
                          std::back_inserter(listing.games));
        listing.paths << path;
    }
    sortGames(listing.games, order, direction);
    return listing;
}

PositionQuery queryFor(const Position& board) {
    return {.exact = board, .variant = board.variant()};
}

Listing reaching(const Listing& listing, const Position& position) {
    Listing rest{.paths = listing.paths};
    std::ranges::copy_if(listing.games, std::back_inserter(rest.games),
                         [query = queryFor(position)](const FoundGame& found) {
                             return !found.game->error && found.game->mainLine.find(query);
                         });
    return rest;
}

} // namespace

void GameFinder::setSources(std::vector<Source> sources) {
    sources_ = std::make_shared<std::vector<Source>>(std::move(sources));
    filtered_.reset();
    search();
}

void GameFinder::setFilter(const GameFilter& filter) {
    filter_ = filter;
    filtered_.reset();
    search();
}

void GameFinder::setOrder(GameOrder order, Qt::SortOrder direction) {
    order_ = order;
    direction_ = direction;
    filtered_.reset();
    search();
}

void GameFinder::setBoard(const Position& position) {
    if (std::exchange(board_, position) != position)
        search();
}

void GameFinder::setFollowsBoard(bool follows) {
    followsBoard_ = follows;
    search();
}

int GameFinder::plyOfInterest(const CollectedGame& game) const {
    const std::optional<PositionQuery> query = followsBoard_ ? queryFor(board_) : filter_.position;
    const auto visit = query ? game.mainLine.find(*query) : std::nullopt;
    return visit ? visit->ply : 0;
}

void GameFinder::search() {
    struct Answer {
        SharedListing filtered;
        SharedListing found;
        std::vector<PlayedMove> moves;
    };

    searches_.replace(
        [sources = sources_, known = filtered_, filter = filter_, order = order_, direction = direction_,
         board = board_, follows = followsBoard_](const Task& task) {
            if (task.stop.stop_requested())
                return Answer();
            const SharedListing filtered =
                known ? known : std::make_shared<Listing>(listingOf(*sources, filter, order, direction));
            const SharedListing found =
                follows ? std::make_shared<Listing>(reaching(*filtered, board)) : filtered;
            return Answer{filtered, found, movesPlayed(found->games, board)};
        },
        [this](Answer answer) {
            filtered_ = std::move(answer.filtered);
            moves_ = std::move(answer.moves);
            movesPosition_ = board_;
            if (std::exchange(found_, answer.found) != answer.found)
                emit foundChanged();
            emit movesChanged();
        });
}

} // namespace shashki
