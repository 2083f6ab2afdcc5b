#include "game/game_tree.h"

namespace shashki {

GameTree::GameTree(const Position& start) : nodes_{Node{.position = start}} {}

GameTree::GameTree(const Line& line) : GameTree(line.start()) {
    play(NodeId::Root, line.moves());
}

bool GameTree::contains(NodeId node) const {
    return static_cast<std::size_t>(node) < nodes_.size() && !at(node).removed;
}

int GameTree::moveNumber(NodeId node) const {
    const int skipped = start().toMove() == Side::Black ? 1 : 0;
    return firstMoveNumber_ + (ply(node) - 1 + skipped) / 2;
}

std::optional<NodeId> GameTree::next(NodeId node) const {
    return at(node).firstChild == none ? std::nullopt : std::optional(at(node).firstChild);
}

std::vector<NodeId> GameTree::children(NodeId node) const {
    std::vector<NodeId> all;
    for (NodeId each = at(node).firstChild; each != none; each = at(each).nextSibling)
        all.push_back(each);
    return all;
}

std::optional<NodeId> GameTree::child(NodeId node, Move move) const {
    for (NodeId each = at(node).firstChild; each != none; each = at(each).nextSibling)
        if (at(each).move == move)
            return each;
    return std::nullopt;
}

NodeId GameTree::endOfLine(NodeId node) const {
    while (at(node).firstChild != none)
        node = at(node).firstChild;
    return node;
}

int GameTree::nesting(NodeId node) const {
    int depth = 0;
    for (; node != NodeId::Root; node = parent(node))
        depth += beginsVariation(node) ? 1 : 0;
    return depth;
}

std::vector<NodeId> GameTree::pathTo(NodeId node) const {
    std::vector<NodeId> path(static_cast<std::size_t>(ply(node)));
    for (; node != NodeId::Root; node = parent(node))
        path[ply(node) - 1] = node;
    return path;
}

Line GameTree::lineTo(NodeId node) const {
    Line line(start());
    for (const NodeId each : pathTo(node))
        line.push(move(each));
    return line;
}

std::vector<GameTree::Step> GameTree::readingOrder() const {
    using StepKind = Step::Kind;
    std::vector<Step> steps;
    std::vector<Step> pending;
    if (const std::optional<NodeId> first = next(NodeId::Root))
        pending.push_back({StepKind::Move, *first});
    while (!pending.empty()) {
        const Step step = steps.emplace_back(pending.back());
        pending.pop_back();
        if (step.kind != StepKind::Move)
            continue;
        const auto scheduled = std::ssize(pending);
        if (!beginsVariation(step.node))
            for (NodeId other = at(step.node).nextSibling; other != none; other = at(other).nextSibling)
                pending.insert(pending.end(), {{StepKind::BeginVariation, other},
                                               {StepKind::Move, other},
                                               {StepKind::EndVariation, other}});
        if (const std::optional<NodeId> following = next(step.node))
            pending.push_back({StepKind::Move, *following});
        std::reverse(pending.begin() + scheduled, pending.end());
    }
    return steps;
}

NodeId GameTree::play(NodeId node, Move move) {
    const std::optional<NodeId> known = child(node, move);
    return known ? *known : append(node, move);
}

NodeId GameTree::play(NodeId node, std::span<const Move> moves) {
    for (const Move move : moves)
        node = play(node, move);
    return node;
}

NodeId GameTree::append(NodeId node, Move move) {
    const auto added = static_cast<NodeId>(nodes_.size());
    nodes_.push_back(
        {.position = position(node).after(move), .move = move, .parent = node, .ply = ply(node) + 1});
    Node& above = at(node);
    (above.lastChild == none ? above.firstChild : at(above.lastChild).nextSibling) = added;
    above.lastChild = added;
    return added;
}

void GameTree::promote(NodeId node) {
    while (node != NodeId::Root && !beginsVariation(node))
        node = parent(node);
    moveToFront(node);
}

void GameTree::makeMainLine(NodeId node) {
    for (; node != NodeId::Root; node = parent(node))
        moveToFront(node);
}

void GameTree::remove(NodeId node) {
    std::vector<NodeId> doomed = node == NodeId::Root ? children(node) : std::vector{node};
    std::vector<NodeId> kept = children(parent(node));
    std::erase_if(kept, [&](NodeId each) { return each == node || node == NodeId::Root; });
    setChildren(parent(node), kept);
    while (!doomed.empty()) {
        const NodeId each = doomed.back();
        doomed.pop_back();
        at(each).removed = true;
        at(each).notes.reset();
        std::ranges::copy(children(each), std::back_inserter(doomed));
    }
}

const Notes& GameTree::notes(NodeId node) const {
    static const Notes blank;
    return at(node).notes ? *at(node).notes : blank;
}

void GameTree::setNotes(NodeId node, Notes notes) {
    if (node == NodeId::Root)
        notes = {.comment = std::move(notes.comment),
                 .drawings = std::move(notes.drawings),
                 .commands = std::move(notes.commands)};
    // PDN lists squares and arrows apart, so only this order survives a file.
    std::ranges::stable_sort(notes.drawings, {}, [](const Drawing& drawing) { return drawing.isArrow(); });
    at(node).notes = std::make_shared<const Notes>(std::move(notes));
}

void GameTree::setComment(NodeId node, std::string comment) {
    Notes changed = notes(node);
    changed.comment = std::move(comment);
    setNotes(node, std::move(changed));
}

void GameTree::setMark(NodeId node, Mark mark) {
    Notes changed = notes(node);
    changed.mark = mark;
    setNotes(node, std::move(changed));
}

void GameTree::toggleDrawing(NodeId node, Drawing drawing) {
    Notes changed = notes(node);
    const bool wasThere = std::ranges::count(changed.drawings, drawing) > 0;
    std::erase_if(changed.drawings,
                  [&](const Drawing& each) { return each.from == drawing.from && each.to == drawing.to; });
    if (!wasThere)
        changed.drawings.push_back(drawing);
    setNotes(node, std::move(changed));
}

GameTree::Patch GameTree::patchTo(const GameTree& other) const {
    Patch patch;
    patch.nodeCount_ = other.nodes_.size();
    patch.firstMoveNumber_ = other.firstMoveNumber_;
    for (std::size_t index = 0; index < other.nodes_.size(); ++index)
        if (index >= nodes_.size() || nodes_[index] != other.nodes_[index])
            patch.changed_.emplace_back(static_cast<NodeId>(index), other.nodes_[index]);
    return patch;
}

void GameTree::apply(const Patch& patch) {
    nodes_.resize(patch.nodeCount_);
    firstMoveNumber_ = patch.firstMoveNumber_;
    for (const auto& [id, node] : patch.changed_)
        at(id) = node;
}

bool GameTree::operator==(const GameTree& other) const {
    const auto alike = [&](const Step& ours, const Step& theirs) {
        return ours.kind == theirs.kind && move(ours.node) == other.move(theirs.node) &&
               (at(ours.node).notes == other.at(theirs.node).notes ||
                notes(ours.node) == other.notes(theirs.node));
    };
    return start() == other.start() && firstMoveNumber_ == other.firstMoveNumber_ &&
           notes(NodeId::Root) == other.notes(NodeId::Root) &&
           std::ranges::equal(readingOrder(), other.readingOrder(), alike);
}

bool GameTree::beginsVariation(NodeId node) const {
    return node != NodeId::Root && at(parent(node)).firstChild != node;
}

void GameTree::moveToFront(NodeId node) {
    if (!beginsVariation(node))
        return;
    std::vector<NodeId> order = children(parent(node));
    const auto place = std::ranges::find(order, node);
    std::rotate(order.begin(), place, place + 1);
    setChildren(parent(node), order);
}

void GameTree::setChildren(NodeId node, const std::vector<NodeId>& children) {
    NodeId* link = &at(node).firstChild;
    for (const NodeId each : children) {
        *link = each;
        link = &at(each).nextSibling;
    }
    *link = none;
    at(node).lastChild = children.empty() ? none : children.back();
}

} // namespace shashki
