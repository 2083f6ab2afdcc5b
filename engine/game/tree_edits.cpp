#include "game/tree_edits.h"

#include "rules/move_generator.h"

#include <map>

namespace shashki {
namespace {

void mergeNotes(GameTree& tree, NodeId node, const Notes& theirs) {
    if (theirs == Notes())
        return;
    Notes notes = tree.notes(node);
    const auto fill = [](auto& own, const auto& other) { own = own.empty() ? other : own; };
    fill(notes.lead, theirs.lead);
    fill(notes.glyphs, theirs.glyphs);
    fill(notes.drawings, theirs.drawings);
    fill(notes.commands, theirs.commands);
    notes.mark = notes.mark == Mark::None ? theirs.mark : notes.mark;
    const bool hasOtherLead = notes.lead != theirs.lead;
    tree.setNotes(node, std::move(notes));
    addToComment(tree, node, hasOtherLead ? theirs.lead : "");
    addToComment(tree, node, theirs.comment);
}

/// Whether mergeNotes() had room in `merged` for all of `theirs`. Words always find room.
bool hasAllSigns(const Notes& merged, const Notes& theirs) {
    const auto has = [](const auto& own, const auto& other) { return other.empty() || own == other; };
    return (theirs.mark == Mark::None || merged.mark == theirs.mark) && has(merged.glyphs, theirs.glyphs) &&
           has(merged.drawings, theirs.drawings) && has(merged.commands, theirs.commands);
}

/// A capture may take other pieces than it did.
std::optional<Move> likeMove(const Position& position, Move move) {
    MoveList alike;
    for (const Move each : legalMoves(position))
        if (each.from() == move.from() && each.to() == move.to())
            alike.push(each);
    if (alike.contains(move))
        return move;
    return alike.size() == 1 ? std::optional(alike.front()) : std::nullopt;
}

/// From a node of one tree to its like in another.
using Twins = std::map<NodeId, NodeId>;

/// Plays in `tree` all that follows the nodes of `twins` in `old`, as far as it is legal there. Returns the
/// first moves of the lines that are not.
std::vector<NodeId> carryMoves(GameTree& tree, const GameTree& old, Twins& twins) {
    std::vector<NodeId> illegal;
    for (const GameTree::Step& step : old.readingOrder()) {
        const auto before = twins.find(old.parent(step.node));
        if (step.kind != GameTree::Step::Kind::Move || before == twins.end())
            continue;
        if (const std::optional<Move> same = likeMove(tree.position(before->second), old.move(step.node)))
            twins[step.node] = tree.play(before->second, *same);
        else
            illegal.push_back(step.node);
    }
    return illegal;
}

} // namespace

std::vector<NodeId> illegalMovesFrom(const Position& start, const GameTree& branch) {
    GameTree tree(start);
    Twins twins{{NodeId::Root, NodeId::Root}};
    return carryMoves(tree, branch, twins);
}

NodeId graft(GameTree& tree, NodeId node, const GameTree& branch) {
    Twins twins{{NodeId::Root, node}};
    carryMoves(tree, branch, twins);
    for (const auto& [original, twin] : twins)
        mergeNotes(tree, twin, branch.notes(original));
    return twins[branch.endOfLine()];
}

void addToComment(GameTree& tree, NodeId node, const std::string& words) {
    const std::string& comment = tree.notes(node).comment;
    const auto asParagraphs = [](const std::string& text) { return "\n\n" + text + "\n\n"; };
    if (!words.empty() && asParagraphs(comment).find(asParagraphs(words)) == std::string::npos)
        tree.setComment(node, comment.empty() ? words : comment + "\n\n" + words);
}

Replacement replaceMove(GameTree& tree, NodeId node, Move move) {
    if (tree.move(node) == move)
        return {node, tree.endOfLine(node)};
    const GameTree old = tree;
    const NodeId parent = old.parent(node);
    Twins twins{{node, tree.play(parent, move)}};
    if (old.next(parent) == node)
        tree.promote(twins[node]);

    bool isWhole = carryMoves(tree, old, twins).empty();
    for (const auto& [original, twin] : twins) {
        mergeNotes(tree, twin, old.notes(original));
        isWhole = isWhole && hasAllSigns(tree.notes(twin), old.notes(original));
    }
    if (isWhole)
        tree.remove(node);

    NodeId last = node;
    while (old.next(last) && twins.contains(*old.next(last)))
        last = *old.next(last);
    // The new move may have been a variation, with moves of its own after it.
    for (NodeId each = twins[last]; each != twins[node]; each = tree.parent(each))
        if (tree.next(tree.parent(each)) != each)
            tree.promote(each);
    return {twins[node], twins[last], old.next(last), !isWhole};
}

} // namespace shashki
