#pragma once

#include "background/worker.h"
#include "bases/game_search.h"

namespace shashki {

/// Keeps the list of games that pass a filter, in order, and what they played in the position on the
/// board. The work is done off the GUI thread, and only the latest request is answered.
class GameFinder : public QObject {
    Q_OBJECT

public:
    struct Source {
        QString path;
        std::vector<SharedGame> games;
    };

    struct Listing {
        std::vector<FoundGame> games;
        /// By FoundGame::base.
        QStringList paths;
    };
    using SharedListing = std::shared_ptr<const Listing>;

    void setSources(std::vector<Source> sources);
    void setFilter(const GameFilter& filter);
    void setOrder(GameOrder order, Qt::SortOrder direction);
    void setBoard(const Position& position);
    /// Whether to list only the games that reach the board's position.
    void setFollowsBoard(bool follows);

    const SharedListing& found() const { return found_; }
    /// Where a listed game reaches what is looked for; 0 if that is no position.
    int plyOfInterest(const CollectedGame& game) const;

    /// What the games that pass the filter played in movesPosition(), which follows the board.
    const std::vector<PlayedMove>& moves() const { return moves_; }
    const Position& movesPosition() const { return movesPosition_; }

signals:
    void foundChanged();
    void movesChanged();

private:
    void search();

    std::shared_ptr<const std::vector<Source>> sources_ = std::make_shared<std::vector<Source>>();
    GameFilter filter_;
    GameOrder order_ = GameOrder::Number;
    Qt::SortOrder direction_ = Qt::AscendingOrder;
    Position board_ = Position::start();
    bool followsBoard_ = false;
    /// Those that pass the filter, wherever the board stands. Null while they are not known.
    SharedListing filtered_;
    SharedListing found_ = std::make_shared<Listing>();
    std::vector<PlayedMove> moves_;
    Position movesPosition_;

    Worker searches_;
};

} // namespace shashki
