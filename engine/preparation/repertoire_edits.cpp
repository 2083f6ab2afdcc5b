#include "preparation/repertoire_edits.h"

#include "exercises/exercise_pdn.h"
#include "game/tree_edits.h"
#include "pdn/pdn_writer.h"
#include "pdn/tag_values.h"

#include <unordered_set>

namespace shashki {
namespace {

/// The end of the tree's line with which `line` begins, if it has one.
std::optional<NodeId> endAlong(const GameTree& tree, const Line& line) {
    std::optional<NodeId> node = tree.start() == line.start() ? std::optional(NodeId::Root) : std::nullopt;
    for (int ply = 0; node && ply < line.plies() && tree.next(*node); ++ply)
        node = tree.child(*node, line.moves()[ply]);
    return node && *node != NodeId::Root && !tree.next(*node) ? node : std::nullopt;
}

} // namespace

int countLines(const GameTree& tree) {
    return static_cast<int>(std::ranges::count_if(tree.readingOrder(), [&](const GameTree::Step& step) {
        return step.kind == GameTree::Step::Kind::Move && !tree.next(step.node);
    }));
}

void addLine(std::vector<GameRecord>& games, const GameRecord& line, Side side) {
    const Line moves = line.tree.mainLine();
    GameRecord* longest = nullptr;
    int plies = 0;
    for (GameRecord& game : games) {
        const std::optional<NodeId> end = endAlong(game.tree, moves);
        if (end && game.tree.ply(*end) > plies && !hasMarkedError(game.tree, *end, side)) {
            longest = &game;
            plies = game.tree.ply(*end);
        }
    }
    if (!longest) {
        games.push_back(line);
        return;
    }
    graft(longest->tree, NodeId::Root, line.tree);
    for (const Tag& tag : line.tags)
        if (knownValue(longest->tags, tag.name).isEmpty() && countLines(longest->tree) == 1)
            longest->tags.set(tag.name, tag.value);
}

void addGames(std::vector<GameRecord>& games, std::span<const GameRecord> more) {
    std::unordered_set<std::string> known;
    for (const GameRecord& game : games)
        known.insert(writePdn({.tree = game.tree}));
    for (const GameRecord& game : more)
        if (game.tree.next(NodeId::Root) && known.insert(writePdn({.tree = game.tree})).second)
            games.push_back(game);
}

void removeMove(std::vector<GameRecord>& games, const Position& position, Move move) {
    for (GameRecord& game : games) {
        GameTree& tree = game.tree;
        for (const GameTree::Step& step : tree.readingOrder())
            if (tree.contains(step.node) && tree.move(step.node) == move &&
                tree.position(tree.parent(step.node)) == position)
                tree.remove(step.node);
    }
}

void nameLine(std::vector<GameRecord>& games, const Line& line, const QString& name) {
    for (GameRecord& game : games) {
        GameTree& tree = game.tree;
        NodeId turn = endAlong(tree, line).value_or(NodeId::Root);
        if (tree.ply(turn) != line.plies())
            continue;
        while (turn != NodeId::Root && tree.next(tree.parent(turn)) == turn)
            turn = tree.parent(turn);
        if (turn == NodeId::Root) {
            game.tags.set("Event", name.isEmpty() ? "?" : name.toStdString());
            continue;
        }
        Notes notes = tree.notes(turn);
        const std::string old = std::exchange(notes.lead, name.toStdString());
        tree.setNotes(turn, notes);
        // Words that were too long for a name are a comment, and must not be lost.
        if (QString::fromStdString(old).simplified().size() > longestLineName)
            addToComment(tree, turn, old);
    }
}

} // namespace shashki
