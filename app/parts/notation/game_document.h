#pragma once

#include "game/game_record.h"

#include <QObject>

#include <deque>
#include <functional>

namespace shashki {

/// A game that is being worked on: its record, the move that is shown, and every edit to undo.
class GameDocument : public QObject {
    Q_OBJECT

public:
    /// Edits of one series that follow each other directly are undone as one.
    enum class Series : std::uint8_t { None, Typing, Review };

    const GameRecord& record() const { return now_.record; }
    const GameTree& tree() const { return now_.record.tree; }
    NodeId current() const { return now_.current; }
    const Position& position() const { return tree().position(current()); }

    /// Puts another game in its place and forgets the edits. The game counts as saved.
    void open(GameRecord record, NodeId current = NodeId::Root);
    /// The game as it was opened or last saved.
    const GameRecord& saved() const { return saved_; }
    void markSaved(GameRecord record);
    bool isModified() const { return record() != saved_; }

    void goTo(NodeId node);
    /// The move that `offset` steps lead to among the nearest alternatives; current() if there is none.
    NodeId neighbour(int offset) const;

    /// Goes along legal `moves`, adding those that the tree does not have yet.
    void play(std::span<const Move> moves);
    /// Makes `change` one step of undo, unless it changes nothing or is refused(). It may also move
    /// `current`.
    void edit(const std::function<void(GameRecord& record, NodeId& current)>& change,
              Series series = Series::None);
    /// The same for a change at the current move.
    void editHere(const std::function<void(GameTree& tree, NodeId node)>& change,
                  Series series = Series::None);

    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

signals:
    /// Another game has been opened. edited() and changed() follow.
    void opened();
    /// The record is different. changed() follows.
    void edited();
    /// Anything that can be read above is different.
    void changed();
    /// An edit was not made, as the game could no longer have been saved. `why` names the limit.
    void refused(const QString& why);

private:
    struct State {
        GameRecord record;
        NodeId current = NodeId::Root;
    };

    /// The way from one state to another, which holds only what differs.
    struct Leap {
        GameTree::Patch tree;
        /// The record without its tree; null if that is the same.
        std::shared_ptr<const GameRecord> rest;
        NodeId current;

        Leap(const State& from, const State& to);
        State landingFrom(State from) const;
    };

    void travel(std::deque<Leap>& from, std::deque<Leap>& to);
    void announceEdit(Series series);

    State now_;
    GameRecord saved_;
    std::deque<Leap> past_;
    std::deque<Leap> future_;
    Series series_ = Series::None;
};

/// Hangs the moves and notes of `branch`, which starts from the position at `node`, into `tree`.
/// Notes that are there already stay. Returns where the branch's main line ends.
NodeId graft(GameTree& tree, NodeId node, const GameTree& branch);

} // namespace shashki
