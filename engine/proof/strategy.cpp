#include "proof/strategy.h"

#include "rules/move_generator.h"

#include <deque>
#include <span>
#include <utility>

namespace shashki {

/// The positions that would join a strategy, breadth first, with the moves between them.
class Strategy::Draft {
public:
    Draft(Strategy& strategy, const Means& means)
        : strategy_(strategy), means_(means), side_(strategy.side_),
          wins_(strategy.result_ == TableResult::Win), holder_(wins_ ? opponent(side_) : side_) {}

    Growth grow(const Position& root) {
        indexOf(root);
        // The list grows while it is gone through.
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            if (nodes_.size() + strategy_.size() > means_.mostPositions)
                return Growth::TooLarge;
            if (index % 256 == 255 && means_.isStopped())
                return Growth::Open;
            expand(index);
        }
        decide();
        indices_ = {};
        for (const Node& node : nodes_) {
            if (node.state == State::Fails)
                means_.table.forget(ProofTable::keyFor(node.position, holder_));
            else if (node.edgeCount > 0 || node.move != Move{})
                strategy_.moves_.emplace(node.position, node.move);
        }
        return nodes_.front().state == State::Holds ? Growth::Proven : Growth::Open;
    }

private:
    enum class State : std::uint8_t { Undecided, Holds, Fails };

    struct Node {
        Position position;
        Move move{};
        std::uint32_t firstEdge = 0;
        std::uint16_t edgeCount = 0;
        State state = State::Undecided;
    };

    std::uint32_t indexOf(const Position& position) {
        const auto [place, isNew] = indices_.try_emplace(position, static_cast<std::uint32_t>(nodes_.size()));
        if (isNew)
            nodes_.push_back({position});
        return place->second;
    }

    void expand(std::size_t index) {
        Node node = nodes_[index];
        node.firstEdge = static_cast<std::uint32_t>(edges_.size());
        const bool isOwnTurn = node.position.toMove() == side_;
        if (strategy_.contains(node.position)) {
            node.state = State::Holds;
        } else if (const std::optional<TableResult> result = knownResult(node.position, means_.tables)) {
            node.state =
                (isOwnTurn ? *result : reversed(*result)) >= strategy_.result_ ? State::Holds : State::Fails;
        } else if (!isOwnTurn) {
            for (const Move move : legalMoves(node.position))
                edges_.push_back(indexOf(node.position.after(move)));
        } else if (const std::optional<Move> move = choose(node.position)) {
            node.move = *move;
            edges_.push_back(indexOf(node.position.after(*move)));
        } else {
            node.state = State::Fails;
        }
        node.edgeCount = static_cast<std::uint16_t>(edges_.size() - node.firstEdge);
        nodes_[index] = node;
    }

    /// What a full table has forgotten was cheap, so a brief search finds it again.
    std::optional<Move> choose(const Position& position) {
        constexpr std::uint64_t nodesToRecall = 200;
        if (const std::optional<Move> move = settledMove(position))
            return move;
        means_.search.run(position, holder_, nodesToRecall);
        return settledMove(position);
    }

    /// The shortest way, unless another adds nothing to the proof.
    std::optional<Move> settledMove(const Position& position) {
        std::optional<Move> best;
        int shortest = std::numeric_limits<int>::max();
        for (const ProofSearch::Child& child : means_.search.children(position, holder_)) {
            if (!child.numbers.isSettledFor(side_))
                continue;
            const Position next = position.after(child.move);
            if (!wins_ && (strategy_.contains(next) || indices_.contains(next)))
                return child.move;
            if (child.numbers.plies < shortest) {
                shortest = child.numbers.plies;
                best = child.move;
            }
        }
        return best;
    }

    /// A draw stands wherever no failure can be reached. A win has to be built up from its ends, which a
    /// cycle never is.
    void decide() {
        const State spreading = wins_ ? State::Holds : State::Fails;
        const auto hasIt = [&](std::uint32_t index) { return nodes_[index].state == spreading; };
        for (bool changed = true; std::exchange(changed, false);) {
            for (std::size_t index = nodes_.size(); index-- > 0;) {
                Node& node = nodes_[index];
                const auto next = std::span(edges_).subspan(node.firstEdge, node.edgeCount);
                if (node.state == State::Undecided &&
                    (wins_ ? std::ranges::all_of(next, hasIt) : std::ranges::any_of(next, hasIt))) {
                    node.state = spreading;
                    changed = true;
                }
            }
        }
        for (Node& node : nodes_)
            if (node.state == State::Undecided)
                node.state = wins_ ? State::Fails : State::Holds;
    }

    Strategy& strategy_;
    const Means& means_;
    Side side_;
    bool wins_;
    Side holder_;
    std::deque<Node> nodes_;
    std::vector<std::uint32_t> edges_;
    std::unordered_map<Position, std::uint32_t, Hash> indices_;
};

std::size_t Strategy::Hash::operator()(const Position& position) const noexcept {
    return Random(Random(position.own().bits()).next() ^ position.enemy().bits() ^
                  position.kings().bits() << 28)
        .next();
}

Strategy::Growth Strategy::grow(const Position& root, const Means& means) {
    return Draft(*this, means).grow(root);
}

std::optional<Move> Strategy::moveIn(const Position& position) const {
    const auto found = moves_.find(position);
    return found == moves_.end() || found->second == Move{} ? std::nullopt : std::optional(found->second);
}

} // namespace shashki
