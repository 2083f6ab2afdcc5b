#pragma once

#include "board/board_scene.h"

namespace shashki {

/// Turns squares, picked one after another by mouse or key, into a legal move. It never guesses:
/// where several moves fit what was picked, it waits for a square that tells them apart.
class MoveEntry {
public:
    /// What the person has to be told.
    enum class Prompt : std::uint8_t { None, MustCapture, MustCaptureMost, GoOnCapturing, ChooseRoute };

    explicit MoveEntry(const Position& position = {});

    /// Returns the route once the squares picked so far settle it, and is then ready for another.
    std::optional<Route> pick(Square square);
    /// The only move of the piece on `square`, or the only move that ends there.
    std::optional<Route> onlyMoveAt(Square square) const;
    void cancel();

    /// Where the selected piece stands, after the hops entered so far.
    std::optional<Square> selected() const;
    int hopsMade() const { return hopsMade_; }
    /// The last hop entered. There must be one.
    Hop lastHop() const { return fitting_.front().hops[hopsMade_ - 1]; }
    /// Where the selected piece can land next, and where it can end.
    SquareSet nextSquares() const;
    SquareSet lastSquares() const;
    Prompt prompt() const { return prompt_; }

    /// The position as it stands in mid-entry, with the selection, its targets and the routes in question.
    BoardScene scene() const;

private:
    bool asksForCapture() const {
        return prompt_ == Prompt::MustCapture || prompt_ == Prompt::MustCaptureMost;
    }
    void select(Square square);
    std::optional<Route> hopTo(Square square);
    /// Keeps `routes`: plays them if they are one move, and asks if not.
    std::optional<Route> narrowTo(std::vector<Route> routes);

    Position position_;
    std::vector<Route> legal_;
    /// The routes that agree with all that was picked; empty while no piece is selected.
    std::vector<Route> fitting_;
    int hopsMade_ = 0;
    Prompt prompt_ = Prompt::None;
};

} // namespace shashki
