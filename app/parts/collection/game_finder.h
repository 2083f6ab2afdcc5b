#pragma once

#include "common/worker.h"
#include "pdn/game_search.h"

namespace shashki {

/// Keeps the list of games that pass a filter, in order, and what they played in the position on the
/// board. The work is done off the GUI thread, and only the latest request is answered.
class GameFinder : public QObject {
    Q_OBJECT

public:
    using Games = std::shared_ptr<const std::vector<FoundGame>>;

    void setGames(std::vector<SharedGame> games);
    /// Its `position` is not used: see setFollowsBoard().
    void setFilter(const GameFilter& filter);
    void setOrder(GameOrder order, Qt::SortOrder direction);
    void setBoard(const Position& position);
    /// Whether to list only the games that reach the board's position, and count their moves there.
    void setFollowsBoard(bool follows);

    const Position& board() const { return board_; }
    bool followsBoard() const { return followsBoard_; }

    const Games& found() const { return found_; }
    /// Legal in board(): there are none while the search for a new position is under way.
    const std::vector<PlayedMove>& moves() const { return moves_; }

signals:
    void foundChanged();

private:
    void search();

    std::shared_ptr<const std::vector<SharedGame>> games_ = std::make_shared<std::vector<SharedGame>>();
    GameFilter filter_;
    GameOrder order_ = GameOrder::Number;
    Qt::SortOrder direction_ = Qt::AscendingOrder;
    Position board_ = Position::start();
    bool followsBoard_ = false;
    Games found_ = std::make_shared<std::vector<FoundGame>>();
    std::vector<PlayedMove> moves_;

    Worker searches_;
};

} // namespace shashki
