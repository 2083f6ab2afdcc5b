#pragma once

#include "library/library.h"

namespace shashki {

/// Keeps the list of the shown bases' games that pass a filter, in order, and what they played in the
/// position on the board. The work is done off the GUI thread, and only the latest request is answered.
class GameFinder : public QObject {
    Q_OBJECT

public:
    using SharedList = std::shared_ptr<const GameList>;

    explicit GameFinder(const Library& library);

    /// With an empty path, the games of all bases are searched together.
    void show(const QString& path);
    const QString& shownPath() const { return shown_; }
    void setFilter(const GameFilter& filter);
    void setOrder(GameOrder order, Qt::SortOrder direction);
    void setBoard(const Position& position);
    /// Whether to list only the games that reach the board's position.
    void setFollowsBoard(bool follows);

    const SharedList& found() const { return found_; }
    /// Where a listed game reaches what is looked for; 0 if that is no position.
    int plyOfInterest(const BaseGame& game) const;

    /// What the games that pass the filter played in movesPosition(), which follows the board.
    const std::vector<PlayedMove>& moves() const { return moves_; }
    const Position& movesPosition() const { return movesPosition_; }

signals:
    /// shownPath(), or the library's bases.
    void basesChanged();
    void foundChanged();
    void movesChanged();

private:
    /// Lists the games again before it counts their moves, if they are outdated.
    void search();

    const Library& library_;
    QString shown_;
    std::vector<SharedGames> bases_;
    GameFilter filter_;
    GameOrder order_ = GameOrder::Number;
    Qt::SortOrder direction_ = Qt::AscendingOrder;
    Position board_ = Position::start();
    bool followsBoard_ = false;
    /// Those that pass the filter, wherever the board stands, in the order of their files. Null while they
    /// are not known.
    SharedList filtered_;
    SharedList found_ = std::make_shared<GameList>();
    bool isFoundOutdated_ = false;
    std::vector<PlayedMove> moves_;
    Position movesPosition_;

    Worker searches_;
};

} // namespace shashki
