#pragma once

#include "game/game_tree.h"

#include <QObject>

namespace shashki {

enum class Step : std::uint8_t { First, Back, Forward, Last };

/// The move of a game that is on the board. The step commands and the notation work with any cursor.
class GameCursor : public QObject {
    Q_OBJECT

public:
    virtual const GameTree& tree() const = 0;
    virtual NodeId current() const = 0;
    virtual void goTo(NodeId node) = 0;
    /// Whether the move is only being looked at, and is no part of the game.
    virtual bool isTried(NodeId /*node*/) const { return false; }
    /// Set while a notation is not to give away what follows that move.
    virtual std::optional<NodeId> lastListed() const { return std::nullopt; }

    const Position& position() const { return tree().position(current()); }
    Line lineSoFar() const { return tree().lineTo(current()); }

    virtual bool canStep(Step step) const { return nodeAfter(step) != current(); }
    virtual void step(Step step) { goTo(nodeAfter(step)); }

signals:
    /// The tree is different. changed() follows.
    void edited();
    /// Anything that can be read here is different.
    void changed();

private:
    NodeId nodeAfter(Step step) const;
};

} // namespace shashki
