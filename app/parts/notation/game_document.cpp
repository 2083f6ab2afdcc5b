#include "notation/game_document.h"

#include "pdn/game_limits.h"

#include <map>

namespace shashki {
namespace {

constexpr std::size_t mostUndoSteps = 1000;

GameRecord withoutTree(GameRecord record) {
    record.tree = GameTree();
    return record;
}

} // namespace

GameDocument::Leap::Leap(const State& from, const State& to)
    : tree(from.record.tree.patchTo(to.record.tree)), current(to.current) {
    if (GameRecord other = withoutTree(to.record); other != withoutTree(from.record))
        rest = std::make_shared<const GameRecord>(std::move(other));
}

GameDocument::State GameDocument::Leap::landingFrom(State from) const {
    GameTree patched = std::move(from.record.tree);
    patched.apply(tree);
    if (rest)
        from.record = *rest;
    from.record.tree = std::move(patched);
    from.current = current;
    return from;
}

void GameDocument::open(GameRecord record, NodeId current) {
    saved_ = record;
    now_ = {std::move(record), current};
    past_.clear();
    future_.clear();
    emit opened();
    announceEdit(Series::None);
}

void GameDocument::markSaved(GameRecord record) {
    saved_ = std::move(record);
    emit changed();
}

void GameDocument::goTo(NodeId node) {
    if (std::exchange(now_.current, node) == node)
        return;
    if (series_ == Series::Typing)
        series_ = Series::None;
    emit changed();
}

NodeId GameDocument::neighbour(int offset) const {
    const auto hasAlternatives = [this](NodeId node) {
        return node != NodeId::Root && tree().children(tree().parent(node)).size() > 1;
    };
    // The nearest choice is the move itself, the move to come, or the one that began this variation.
    NodeId choice = current();
    if (const auto coming = tree().next(choice);
        !hasAlternatives(choice) && offset > 0 && coming && hasAlternatives(*coming))
        choice = *coming;
    else if (tree().nesting(choice) > 0)
        while (!hasAlternatives(choice))
            choice = tree().parent(choice);
    if (!hasAlternatives(choice))
        return current();
    const std::vector<NodeId> choices = tree().children(tree().parent(choice));
    const auto index = std::ranges::find(choices, choice) - choices.begin() + offset;
    return index >= 0 && index < std::ssize(choices) ? choices[index] : current();
}

void GameDocument::play(std::span<const Move> moves) {
    edit([moves](GameRecord& record, NodeId& current) { current = record.tree.play(current, moves); });
}

void GameDocument::edit(const std::function<void(GameRecord&, NodeId&)>& change, Series series) {
    State next = now_;
    change(next.record, next.current);
    while (!next.record.tree.contains(next.current))
        next.current = tree().parent(next.current);
    if (next.record == record()) {
        goTo(next.current);
        return;
    }
    if (const auto fits = checkLimits(next.record); !fits) {
        emit refused(tr("The change was not made. %1").arg(describeReason(fits.error())));
        return;
    }
    if (series == Series::None || series != series_)
        past_.emplace_back(next, now_);
    else
        past_.back() = Leap(next, past_.back().landingFrom(std::move(now_)));
    if (past_.size() > mostUndoSteps)
        past_.pop_front();
    future_.clear();
    now_ = std::move(next);
    announceEdit(series);
}

void GameDocument::editHere(const std::function<void(GameTree&, NodeId)>& change, Series series) {
    edit([&](GameRecord& record, NodeId& current) { change(record.tree, current); }, series);
}

void GameDocument::travel(std::deque<Leap>& from, std::deque<Leap>& to) {
    if (from.empty())
        return;
    State next = from.back().landingFrom(now_);
    to.emplace_back(next, now_);
    now_ = std::move(next);
    from.pop_back();
    announceEdit(Series::None);
}

void GameDocument::announceEdit(Series series) {
    series_ = series;
    emit edited();
    emit changed();
}

NodeId graft(GameTree& tree, NodeId node, const GameTree& branch) {
    std::map<NodeId, NodeId> twins{{NodeId::Root, node}};
    for (const GameTree::Step& step : branch.readingOrder())
        if (step.kind == GameTree::Step::Kind::Move)
            twins[step.node] = tree.play(twins[branch.parent(step.node)], branch.move(step.node));
    for (const auto& [original, twin] : twins)
        if (tree.notes(twin) == Notes())
            tree.setNotes(twin, branch.notes(original));
    return twins[branch.endOfLine()];
}

} // namespace shashki
