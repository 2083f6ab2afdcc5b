#pragma once

#include "book/book.h"
#include "proof/prover.h"
#include "search/engine.h"

#include <map>

namespace shashki {

/// Says whether the solver of a study reaches the goal from a position: by the tables or the prover if they
/// can, and otherwise by a search. As composers do, it leaves aside the move counts that draw a game.
class StudyJudge {
public:
    /// A search has to be fairly sure before it speaks against the author, so it may be in doubt.
    enum class Verdict : std::uint8_t { Fails, Doubtful, Reaches };

    struct Assessment {
        Verdict verdict;
        bool isProven;
    };

    /// `nodes` is the most that a search spends on one position.
    StudyJudge(Engine& engine, Side solver, std::stop_token stop, std::uint64_t nodes);

    Side solver() const { return solver_; }
    const Tables* tables() const { return engine_.options().tables.get(); }

    /// A position that `isAuthors` is never dismissed by a brief search.
    Assessment assess(const Position& position, Goal goal, bool isAuthors = false);
    /// The same with a hundredth of the effort, for positions that are only passed on the way.
    Assessment glance(const Position& position, Goal goal);
    /// The engine's best line, beginning with one of `moves` if there are any. Empty if the game is over.
    std::vector<Move> bestLine(const Line& line, const std::vector<Move>& moves = {});

private:
    SearchInfo search(const Line& line, std::uint64_t nodes, const std::vector<Move>& moves = {});
    std::optional<Assessment> prove(const Position& position, Goal goal, std::uint64_t nodes);
    Assessment estimate(const Position& position, Goal goal, std::uint64_t nodes);

    Engine& engine_;
    Prover prover_;
    Side solver_;
    std::stop_token stop_;
    std::uint64_t nodes_;
    /// By FEN.
    std::map<std::pair<std::string, Goal>, Assessment> assessed_;
};

} // namespace shashki
