#pragma once

#include "game/game_record.h"
#include "place/game_cursor.h"

#include <deque>
#include <functional>

namespace shashki {

/// A game that is being worked on: its record, the move that is shown, and every edit to undo.
class GameDocument : public GameCursor {
    Q_OBJECT

    struct State {
        GameRecord record;
        NodeId current = NodeId::Root;
    };

    /// The way from one state to another, which holds only what differs.
    struct Difference {
        GameTree::Patch tree;
        /// The record without its tree; null if that is the same.
        std::shared_ptr<const GameRecord> rest;
        NodeId current;

        Difference(const State& from, const State& to);
        State appliedTo(State from) const;
    };

public:
    /// Edits of one series that follow each other directly are undone as one.
    enum class Series : std::uint8_t { None, Typing, Review };

    /// All of one game, so that a document can put it by and take up another.
    struct Contents {
        State now;
        /// The game as it was opened or last saved.
        GameRecord saved;
        bool isModified = false;
        std::deque<Difference> past;
        std::deque<Difference> future;

        void markSaved(GameRecord record);
    };

    /// Without the moves that are only tried.
    const GameRecord& record() const { return contents_.now.record; }
    /// With them.
    const GameTree& tree() const override { return shown().record.tree; }
    NodeId current() const override { return shown().current; }

    const Contents& contents() const { return contents_; }
    /// Puts another game in its place.
    void takeUp(Contents contents);
    /// The same for a game that counts as saved and has nothing to undo.
    void open(const GameRecord& record, NodeId current = NodeId::Root) {
        takeUp({{record, current}, record});
    }
    void markSaved(GameRecord record);
    bool isModified() const { return contents_.isModified; }

    void goTo(NodeId node) override;
    /// The move that `offset` steps lead to among the nearest alternatives; current() if there is none.
    NodeId neighbour(int offset) const;

    /// Goes along a legal move without adding it to the game. Tried moves are shown until one goes back to
    /// the game. An edit made among them takes them in.
    void tryMove(Move move);
    bool isTried(NodeId node) const override { return !record().tree.contains(node); }

    /// Goes along legal `moves`, adding those that the tree does not have yet.
    void play(std::span<const Move> moves);
    /// Makes `change` one step of undo, unless it changes nothing or is refused(). It may also move
    /// `current`. Returns whether the game is different.
    bool edit(const std::function<void(GameRecord& record, NodeId& current)>& change,
              Series series = Series::None);
    /// The same for a change at the current move.
    void editHere(const std::function<void(GameTree& tree, NodeId node)>& change,
                  Series series = Series::None);

    bool canUndo() const { return !contents_.past.empty(); }
    bool canRedo() const { return !contents_.future.empty(); }
    void undo() { restoreFrom(contents_.past, contents_.future); }
    void redo() { restoreFrom(contents_.future, contents_.past); }

signals:
    /// Another game has been taken up. edited() and changed() follow.
    void opened();
    /// An edit was not made, as the game could no longer have been saved. `why` names the limit.
    void refused(const QString& why);

private:
    const State& shown() const { return withTried_ ? *withTried_ : contents_.now; }
    /// From where the tried moves left the game to the move that is shown.
    std::vector<Move> triedMoves() const;
    void setTriedMoves(std::span<const Move> moves);
    void restoreFrom(std::deque<Difference>& from, std::deque<Difference>& to);
    void announceEdit(Series series);

    Contents contents_;
    std::optional<State> withTried_;
    Series series_ = Series::None;
};

} // namespace shashki
