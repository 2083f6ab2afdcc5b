#include "exercises/study_judge.h"

#include "rules/fen.h"

namespace shashki {

StudyJudge::StudyJudge(Engine& engine, Side solver, std::stop_token stop, std::uint64_t nodes)
    : engine_(engine), prover_({.megabytes = 64, .tables = engine.options().tables}), solver_(solver),
      stop_(std::move(stop)), nodes_(nodes) {
    engine_.newGame();
}

StudyJudge::Assessment StudyJudge::assess(const Position& position, Goal goal, bool isAuthors) {
    const auto [place, isNew] = assessed_.try_emplace({toFen(position), goal});
    if (!isNew)
        return place->second;
    // With more pieces only a forced line can be proven, and that takes few nodes.
    constexpr int mostPiecesForLongProofs = 12;
    const std::uint64_t share = position.pieceCount() <= mostPiecesForLongProofs ? 10 : 100;
    if (const std::optional<Assessment> proven = prove(position, goal, nodes_ / share))
        return place->second = *proven;
    if (!isAuthors && estimate(position, goal, nodes_ / 10).verdict == Verdict::Fails)
        return place->second = {Verdict::Fails, false};
    return place->second = estimate(position, goal, nodes_);
}

StudyJudge::Assessment StudyJudge::glance(const Position& position, Goal goal) {
    const std::optional<Assessment> proven = prove(position, goal, nodes_ / 1000);
    return proven ? *proven : estimate(position, goal, nodes_ / 100);
}

std::vector<Move> StudyJudge::bestLine(const Line& line, const std::vector<Move>& moves) {
    const SearchInfo info = search(line, nodes_ / 10, moves);
    return info.lines.empty() ? std::vector<Move>() : info.lines.front().moves;
}

SearchInfo StudyJudge::search(const Line& line, std::uint64_t nodes, const std::vector<Move>& moves) {
    return engine_.search(line, {.nodes = nodes, .drawRules = DrawRules::RepetitionOnly, .onlyMoves = moves},
                          stop_);
}

std::optional<StudyJudge::Assessment> StudyJudge::prove(const Position& position, Goal goal,
                                                        std::uint64_t nodes) {
    // The solver wins if the defender does not draw, and draws if the defender does not win.
    const bool solverMoves = position.toMove() == solver_;
    const TableResult asked = (goal == Goal::Win) == solverMoves ? TableResult::Win : TableResult::Draw;
    const ResultBounds bounds = prover_.prove(position, {.nodes = nodes, .question = asked}, stop_).bounds;
    if (bounds.atLeast < asked && asked <= bounds.atMost)
        return std::nullopt;
    return Assessment{(bounds.atLeast >= asked) == solverMoves ? Verdict::Reaches : Verdict::Fails, true};
}

StudyJudge::Assessment StudyJudge::estimate(const Position& position, Goal goal, std::uint64_t nodes) {
    const Score score = search(Line(position), nodes).score() * (position.toMove() == solver_ ? 1 : -1);
    if (score >= (goal == Goal::Win ? Score(170) : Score(-15)))
        return {Verdict::Reaches, false};
    return {score >= (goal == Goal::Win ? Score(85) : Score(-85)) ? Verdict::Doubtful : Verdict::Fails,
            false};
}

} // namespace shashki
