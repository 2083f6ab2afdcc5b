#pragma once

#include "game/notes.h"
#include "rules/line.h"

#include <memory>

namespace shashki {

/// A move of a GameTree and the position after it. An id keeps its meaning through every edit, and
/// in copies of the tree.
enum class NodeId : std::uint32_t { Root };

/// The moves of a game with their variations and notes. The first child of a node continues its
/// line; the others are variations.
///
/// Nodes lie in one array and share their notes, so a copy is quick, and no operation
/// recurses. Every NodeId passed in must be one that contains() accepts.
class GameTree {
public:
    /// One item of the tree as it is printed: a move, or a bracket around a variation.
    struct Step {
        enum class Kind : std::uint8_t { Move, BeginVariation, EndVariation };

        Kind kind;
        /// For a bracket, the first move of the variation.
        NodeId node;
    };

    class Patch;

    GameTree() : GameTree(Position::start()) {}
    explicit GameTree(const Position& start);
    explicit GameTree(const Line& line);

    const Position& start() const { return position(NodeId::Root); }
    /// False for a node that has been removed.
    bool contains(NodeId node) const;

    const Position& position(NodeId node) const { return at(node).position; }
    /// Not for the root.
    Move move(NodeId node) const { return at(node).move; }
    /// 0 for the root.
    int ply(NodeId node) const { return at(node).ply; }
    /// The number that is printed before the node's move.
    int moveNumber(NodeId node) const;
    int firstMoveNumber() const { return firstMoveNumber_; }
    /// For a game that is taken up in the middle.
    void setFirstMoveNumber(int number) { firstMoveNumber_ = number; }

    /// The root is its own parent.
    NodeId parent(NodeId node) const { return at(node).parent; }
    /// The move that continues the node's line.
    std::optional<NodeId> next(NodeId node) const;
    std::vector<NodeId> children(NodeId node) const;
    std::optional<NodeId> child(NodeId node, Move move) const;
    /// The last move of the node's line.
    NodeId endOfLine(NodeId node = NodeId::Root) const;
    /// How many variations deep the node lies; 0 on the main line.
    int nesting(NodeId node) const;

    /// The nodes from the first move to `node`.
    std::vector<NodeId> pathTo(NodeId node) const;
    Line lineTo(NodeId node) const;
    Line mainLine() const { return lineTo(endOfLine()); }
    /// Every move in the order of print: a move, its alternatives in brackets, then the next move.
    std::vector<Step> readingOrder() const;

    /// The node of a legal `move` after `node`, added as the last choice unless it is there already.
    NodeId play(NodeId node, Move move);
    /// Plays each of `moves` in turn and returns the last node.
    NodeId play(NodeId node, std::span<const Move> moves);
    /// Adds the move even if it is there already, as a file may have it twice with different notes.
    NodeId append(NodeId node, Move move);
    /// Exchanges the innermost variation that holds `node` with the line that it branches from.
    void promote(NodeId node);
    void makeMainLine(NodeId node);
    /// Removes a move and all that follows it. For the root, removes every move.
    void remove(NodeId node);

    const Notes& notes(NodeId node) const;
    /// The root has no move, so it keeps only a comment and drawings.
    void setNotes(NodeId node, Notes notes);
    void setComment(NodeId node, std::string comment);
    void setMark(NodeId node, Mark mark);
    /// Adds a drawing, changes its ink, or takes it away if it is there in the same ink.
    void toggleDrawing(NodeId node, Drawing drawing);

    /// What turns this tree into `other`. Between a tree and an edited copy it is as small as the edit.
    Patch patchTo(const GameTree& other) const;
    /// For a patch that was made from a tree just like this one.
    void apply(const Patch& patch);

    /// The same moves, order and notes, whatever the ids.
    bool operator==(const GameTree& other) const;

private:
    /// The root is nobody's child or sibling, so its id can stand for "no node" in those links.
    static constexpr NodeId none = NodeId::Root;

    struct Node {
        Position position;
        Move move{};
        NodeId parent = NodeId::Root;
        NodeId firstChild = none;
        NodeId lastChild = none;
        NodeId nextSibling = none;
        int ply = 0;
        bool removed = false;
        std::shared_ptr<const Notes> notes;

        bool operator==(const Node&) const = default;
    };

    const Node& at(NodeId node) const { return nodes_[static_cast<std::size_t>(node)]; }
    Node& at(NodeId node) { return nodes_[static_cast<std::size_t>(node)]; }
    bool beginsVariation(NodeId node) const;
    void moveToFront(NodeId node);
    void setChildren(NodeId node, const std::vector<NodeId>& children);

    std::vector<Node> nodes_;
    int firstMoveNumber_ = 1;
};

class GameTree::Patch {
    friend GameTree;

    std::vector<std::pair<NodeId, Node>> changed_;
    std::size_t nodeCount_ = 0;
    int firstMoveNumber_ = 1;
};

} // namespace shashki
