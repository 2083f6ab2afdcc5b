#include "notation/game_document.h"

#include "pdn/game_limits.h"

namespace shashki {
namespace {

constexpr std::size_t mostUndoSteps = 1000;

GameRecord withoutTree(GameRecord record) {
    record.tree = GameTree();
    return record;
}

} // namespace

GameDocument::Difference::Difference(const State& from, const State& to)
    : tree(from.record.tree.patchTo(to.record.tree)), current(to.current) {
    if (GameRecord other = withoutTree(to.record); other != withoutTree(from.record))
        rest = std::make_shared<const GameRecord>(std::move(other));
}

GameDocument::State GameDocument::Difference::appliedTo(State from) const {
    GameTree patched = std::move(from.record.tree);
    patched.apply(tree);
    if (rest)
        from.record = *rest;
    from.record.tree = std::move(patched);
    from.current = current;
    return from;
}

void GameDocument::Contents::markSaved(GameRecord record) {
    saved = std::move(record);
    isModified = now.record != saved;
}

void GameDocument::takeUp(Contents contents) {
    contents_ = std::move(contents);
    withTried_.reset();
    emit opened();
    announceEdit(Series::None);
}

void GameDocument::markSaved(GameRecord record) {
    contents_.markSaved(std::move(record));
    emit changed();
}

void GameDocument::goTo(NodeId node) {
    if (node == current())
        return;
    if (series_ == Series::Typing)
        series_ = Series::None;
    (isTried(node) ? *withTried_ : contents_.now).current = node;
    if (withTried_ && !isTried(node)) {
        withTried_.reset();
        emit edited();
    }
    emit changed();
}

std::vector<Move> GameDocument::triedMoves() const {
    const Line line = tree().lineTo(current());
    return {line.moves().begin() + tree().ply(contents_.now.current), line.moves().end()};
}

void GameDocument::setTriedMoves(std::span<const Move> moves) {
    withTried_ = contents_.now;
    withTried_->current = withTried_->record.tree.play(withTried_->current, moves);
    if (!isTried(withTried_->current))
        contents_.now.current = std::exchange(withTried_, std::nullopt)->current;
}

void GameDocument::tryMove(Move move) {
    if (const std::optional<NodeId> known = tree().child(current(), move)) {
        goTo(*known);
        return;
    }
    std::vector<Move> moves = triedMoves();
    moves.push_back(move);
    setTriedMoves(moves);
    emit edited();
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

bool GameDocument::edit(const std::function<void(GameRecord&, NodeId&)>& change, Series series) {
    // A review goes on by itself, and leaves the moves that the user is trying as they are.
    const std::vector<Move> tried = series == Series::Review ? triedMoves() : std::vector<Move>();
    State next = series == Series::Review ? contents_.now : shown();
    change(next.record, next.current);
    while (!next.record.tree.contains(next.current))
        next.current = tree().parent(next.current);
    if (next.record == record()) {
        if (tried.empty())
            goTo(next.current);
        return false;
    }
    if (const auto fits = checkLimits(next.record); !fits) {
        emit refused(tr("The change was not made. %1").arg(describeReason(fits.error())));
        return false;
    }
    std::deque<Difference>& past = contents_.past;
    if (series == Series::None || series != series_)
        past.emplace_back(next, contents_.now);
    else
        past.back() = Difference(next, past.back().appliedTo(std::move(contents_.now)));
    if (past.size() > mostUndoSteps)
        past.pop_front();
    contents_.future.clear();
    const bool staysPut = next.current == contents_.now.current;
    contents_.now = std::move(next);
    withTried_.reset();
    if (!tried.empty() && staysPut)
        setTriedMoves(tried);
    announceEdit(series);
    return true;
}

void GameDocument::editHere(const std::function<void(GameTree&, NodeId)>& change, Series series) {
    edit([&](GameRecord& record, NodeId& current) { change(record.tree, current); }, series);
}

void GameDocument::restoreFrom(std::deque<Difference>& from, std::deque<Difference>& to) {
    if (from.empty())
        return;
    State next = from.back().appliedTo(contents_.now);
    to.emplace_back(next, contents_.now);
    contents_.now = std::move(next);
    withTried_.reset();
    from.pop_back();
    announceEdit(Series::None);
}

void GameDocument::announceEdit(Series series) {
    series_ = series;
    contents_.isModified = record() != contents_.saved;
    emit edited();
    emit changed();
}

} // namespace shashki
