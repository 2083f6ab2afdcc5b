#pragma once

#include "place/game_cursor.h"

#include <QTimer>

namespace shashki {

/// A cursor in one line without variations, which it can also play by itself.
class LineCursor : public GameCursor {
    Q_OBJECT

public:
    /// `pace` is the time for which a move without a capture is shown.
    explicit LineCursor(std::chrono::milliseconds pace = std::chrono::seconds(1));

    const Line& line() const { return line_; }
    int ply() const { return ply_; }
    std::optional<Move> comingMove() const;
    NodeId nodeAt(int ply) const { return nodes_[ply]; }

    /// A notation lists no more than `listedPlies` of it.
    void setLine(Line line, int ply, std::optional<int> listedPlies = {});
    void showEndOf(const Line& line) { setLine(line, line.plies()); }
    /// Both change the end of the line, and go there.
    void append(Move move);
    void takeBack() { showEndOf(line_.truncated(line_.plies() - 1)); }
    void goTo(int ply);

    /// Goes to `ply`, and from there to the end a move at a time. Anything else that moves the cursor stops
    /// it.
    void playFrom(int ply);
    void stop() { timer_.stop(); }
    bool isPlaying() const { return timer_.isActive(); }
    void setPace(std::chrono::milliseconds pace) { pace_ = pace; }
    /// For how long the current move is shown: a long capture is still on its way when a short move is over.
    std::chrono::milliseconds pause() const;

    const GameTree& tree() const override { return tree_; }
    NodeId current() const override { return nodeAt(ply_); }
    void goTo(NodeId node) override { goTo(tree_.ply(node)); }
    std::optional<NodeId> lastListed() const override {
        return listedPlies_ ? std::optional(nodeAt(*listedPlies_)) : std::nullopt;
    }

signals:
    /// By anything but setLine(). It follows changed().
    void moved();

private:
    void moveTo(int ply, bool playsOn);

    Line line_;
    GameTree tree_;
    std::vector<NodeId> nodes_{NodeId::Root};
    int ply_ = 0;
    std::optional<int> listedPlies_;
    std::chrono::milliseconds pace_;
    QTimer timer_;
};

} // namespace shashki
