#include "preparation/repertoire.h"

#include "exercises/exercise_pdn.h"

namespace shashki {

namespace {

constexpr int sieveBits = 21;

std::size_t placeInSieve(const Position& position) {
    return (position.own().bits() * 0x9E37'79B1'85EB'CA87 +
            position.enemy().bits() * 0xC2B2'AE3D'27D4'EB4F) >>
           (64 - sieveBits);
}

} // namespace

Line Departure::after() const {
    Line line = before;
    line.push(move);
    return line;
}

Repertoire::Repertoire(Side side, std::span<const GameRecord> games)
    : side_(side), sieve_(std::size_t{1} << sieveBits) {
    for (const GameRecord& game : games)
        add(game.tree);
}

void Repertoire::add(const GameTree& tree) {
    std::vector<NodeId> waiting{NodeId::Root};
    while (!waiting.empty()) {
        const NodeId node = waiting.back();
        waiting.pop_back();
        std::vector<NodeId> children = tree.children(node);
        std::erase_if(children, [&](NodeId child) { return isMarkedError(tree, child, side_); });
        for (const NodeId child : children) {
            if (!has(tree.position(node), tree.move(child)))
                moves_[tree.position(node)].push_back(tree.move(child));
            moves_.try_emplace(tree.position(child));
            for (const NodeId each : {node, child})
                sieve_[placeInSieve(tree.position(each))] = true;
            fewestPieces_ = std::min(fewestPieces_, tree.position(child).pieceCount());
        }
        waiting.insert(waiting.end(), children.rbegin(), children.rend());
    }
}

std::span<const Move> Repertoire::moves(const Position& position) const {
    const auto found = moves_.find(position);
    return found == moves_.end() ? std::span<const Move>() : found->second;
}

bool Repertoire::has(const Position& position, Move move) const {
    return std::ranges::count(moves(position), move) > 0;
}

bool Repertoire::has(const Line& line) const {
    for (int ply = 0; ply < line.plies(); ++ply)
        if (!has(line.positionAt(ply), line.moves()[ply]))
            return false;
    return true;
}

int Repertoire::forks(Side mover) const {
    return static_cast<int>(std::ranges::count_if(moves_, [mover](const auto& each) {
        return each.first.toMove() == mover && each.second.size() > 1;
    }));
}

std::optional<PackedLine::Cursor> Repertoire::exitOf(PackedLine line) const {
    std::optional<PackedLine::Cursor> exit;
    for (PackedLine::Cursor cursor(line); cursor.pieceCount() >= fewestPieces_; cursor.step()) {
        const Position position = cursor.position();
        if (const auto found = sieve_[placeInSieve(position)] ? moves_.find(position) : moves_.end();
            found != moves_.end())
            exit = cursor.isAtEnd() || found->second.empty() ? std::nullopt : std::optional(cursor);
        if (cursor.isAtEnd())
            break;
    }
    return exit;
}

std::optional<Departure> Repertoire::departureOf(const Line& line) const {
    const std::string packed = PackedLine::pack(line);
    const std::optional<PackedLine::Cursor> exit = exitOf(PackedLine(packed));
    if (!exit)
        return std::nullopt;
    const std::span<const Move> expected = moves(exit->position());
    return Departure{line.truncated(exit->ply()),
                     exit->nextMove(),
                     exit->position().toMove() == side_,
                     {expected.begin(), expected.end()}};
}

std::vector<CommonDeparture> commonDepartures(const GameList& games, const Repertoire& repertoire, int most,
                                              const std::stop_token& stop) {
    struct Exit {
        Position position;
        /// The first game with it, and that game's plies up to its end.
        int game;
        int plies;
        GameTally tally;
    };
    std::vector<Exit> exits;
    // By the position after the move.
    PositionMap<std::size_t> places;
    GameLines lines;
    for (int index = 0; index < games.size() && !stop.stop_requested(); ++index) {
        std::optional<PackedLine::Cursor> exit = repertoire.exitOf(lines.of(games[index]));
        if (!exit)
            continue;
        const Position before = exit->position();
        exit->step();
        const auto [place, isNew] = places.try_emplace(exit->position(), exits.size());
        if (isNew)
            exits.push_back({before, index, exit->ply()});
        exits[place->second].tally.add(games[index].summary().result);
    }
    std::ranges::stable_sort(exits, {}, [&](const Exit& exit) {
        return std::pair(exit.position.toMove() == repertoire.side(), -exit.tally.games);
    });

    std::vector<CommonDeparture> common;
    BySide<int> counts;
    for (const Exit& exit : exits)
        if (counts[exit.position.toMove()]++ < most)
            if (auto departure = repertoire.departureOf(unpacked(lines.of(games[exit.game]), exit.plies)))
                common.push_back({*std::move(departure), exit.tally});
    return common;
}

Line unpacked(PackedLine line, int plies) {
    Line moves(line.start());
    for (PackedLine::Cursor cursor(line); cursor.ply() < plies && !cursor.isAtEnd(); cursor.step())
        moves.push(cursor.nextMove());
    return moves;
}

} // namespace shashki
