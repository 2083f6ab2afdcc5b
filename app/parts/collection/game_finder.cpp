#include "collection/game_finder.h"

namespace shashki {

void GameFinder::setGames(std::vector<SharedGame> games) {
    games_ = std::make_shared<std::vector<SharedGame>>(std::move(games));
    search();
}

void GameFinder::setFilter(const GameFilter& filter) {
    filter_ = filter;
    search();
}

void GameFinder::setOrder(GameOrder order, Qt::SortOrder direction) {
    order_ = order;
    direction_ = direction;
    search();
}

void GameFinder::setBoard(const Position& position) {
    if (std::exchange(board_, position) == position || !followsBoard_)
        return;
    moves_.clear();
    search();
}

void GameFinder::setFollowsBoard(bool follows) {
    followsBoard_ = follows;
    moves_.clear();
    search();
}

void GameFinder::search() {
    struct Answer {
        Games found;
        std::vector<PlayedMove> moves;
    };

    filter_.position = followsBoard_ ? std::optional(board_) : std::nullopt;
    searches_.replace(
        [games = games_, filter = filter_, order = order_, direction = direction_](const Task& /*task*/) {
            auto found = std::make_shared<std::vector<FoundGame>>(findGames(*games, filter));
            sortGames(*found, order, direction);
            return Answer{found, filter.position ? movesPlayed(*found, *filter.position)
                                                 : std::vector<PlayedMove>()};
        },
        [this](Answer answer) {
            found_ = std::move(answer.found);
            moves_ = std::move(answer.moves);
            emit foundChanged();
        });
}

} // namespace shashki
