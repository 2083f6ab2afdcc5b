#include "collection/game_finder.h"

#include <QLoggingCategory>

namespace shashki {
namespace {

Q_LOGGING_CATEGORY(basesLog, "shashki.bases", QtWarningMsg)

PositionQuery queryFor(const Position& board) {
    return {.exact = board, .variant = board.variant()};
}

} // namespace

GameFinder::GameFinder(const Library& library) : library_(library) {
    connect(&library, &Library::changed, this, [this] { show(shown_); });
    connect(&library, &Library::opened, this, &GameFinder::show);
    search();
}

void GameFinder::show(const QString& path) {
    const std::vector<Library::OpenBase>& open = library_.bases();
    if (path.isEmpty() ? open.size() > 1 : std::ranges::count(open, path, &Library::OpenBase::path) > 0)
        shown_ = path;
    else
        shown_ = open.empty() ? QString() : open.back().path;
    std::vector<SharedGames> bases;
    for (const Library::OpenBase& base : open)
        if (base.games && (shown_.isEmpty() || base.path == shown_))
            bases.push_back(base.games);
    if (std::exchange(bases_, bases) != bases) {
        filtered_.reset();
        search();
    }
    emit basesChanged();
}

void GameFinder::setFilter(const GameFilter& filter) {
    filter_ = filter;
    filtered_.reset();
    search();
}

void GameFinder::setOrder(GameOrder order, Qt::SortOrder direction) {
    order_ = order;
    direction_ = direction;
    isFoundOutdated_ = true;
    search();
}

void GameFinder::setBoard(const Position& position) {
    if (std::exchange(board_, position) == position)
        return;
    isFoundOutdated_ |= followsBoard_;
    search();
}

void GameFinder::setFollowsBoard(bool follows) {
    followsBoard_ = follows;
    isFoundOutdated_ = true;
    search();
}

int GameFinder::plyOfInterest(const BaseGame& game) const {
    const std::optional<PositionQuery> query = followsBoard_ ? queryFor(board_) : filter_.position;
    GameLines lines;
    const auto visit = query ? PositionSearch(*query).find(lines.of(game)) : std::nullopt;
    return visit ? visit->ply() : 0;
}

void GameFinder::search() {
    struct Lists {
        SharedList filtered;
        SharedList found;
    };

    if (filtered_ && !isFoundOutdated_) {
        searches_.replace([games = followsBoard_ ? found_ : filtered_,
                           board = board_](const Task& /*task*/) { return movesPlayed(*games, board); },
                          [this](std::vector<PlayedMove> moves) {
                              moves_ = std::move(moves);
                              movesPosition_ = board_;
                              emit movesChanged();
                          });
        return;
    }
    searches_.replace(
        [bases = bases_, known = filtered_, filter = filter_, order = order_, direction = direction_,
         board = board_, follows = followsBoard_](const Task& task) {
            Lists lists{known ? known : std::make_shared<GameList>(findGames(bases, filter))};
            if (task.stop.stop_requested())
                return lists;
            lists.found = lists.filtered;
            if (follows || order != GameOrder::Number || direction != Qt::AscendingOrder) {
                GameList found = follows ? gamesReaching(*lists.filtered, queryFor(board)) : *lists.filtered;
                sortGames(found, order, direction);
                lists.found = std::make_shared<GameList>(std::move(found));
            }
            return lists;
        },
        [this](Lists lists) {
            filtered_ = std::move(lists.filtered);
            found_ = std::move(lists.found);
            isFoundOutdated_ = false;
            search();
            emit foundChanged();
            if (!found_->isEmpty())
                qCInfo(basesLog, "Listed %d games", found_->size());
        });
}

} // namespace shashki
