#pragma once

#include "background/engine_worker.h"
#include "eval/outcome_shares.h"
#include "game/arbiter.h"

namespace shashki {

class AnalysisStore;
class KeptSearch;

/// What the engine thinks of one position so far.
struct Evaluation {
    /// Where the lines begin. For a threat it is the position with the other side to move.
    Position position;
    SearchInfo search;
    /// The tables cover the position, and there is a line for every legal move.
    bool fromTables = false;
    /// Of each line.
    std::vector<OutcomeShares> shares;
    /// The memory that the search could get; 0 before it has begun.
    int hashMegabytes = 0;
    /// By the search under way. While that is less than `search.depth`, the lines are kept ones.
    int depthReached = 0;
    /// Of each line, where those differ.
    std::vector<int> lineDepths;
};

/// Analyses the last position of a line for as long as it is left running, beginning with what is kept of it.
/// It needs no window.
class LiveAnalysis : public QObject {
    Q_OBJECT

public:
    LiveAnalysis(std::shared_ptr<const Tables> tables, std::shared_ptr<AnalysisStore> store);

    /// A new line ends the search for a threat, and the choice of candidates.
    void setLine(const Line& line, DrawRules drawRules);
    const Line& line() const { return line_; }
    /// A pause keeps the evaluation.
    void setRunning(bool running);
    void setLineCount(int count);
    void setShowsAllMoves(bool all);
    bool showsAllMoves() const { return showsAllMoves_; }
    /// Analyses only these legal moves; all, if there are none.
    void setCandidates(std::vector<Move> moves);
    const std::vector<Move>& candidates() const { return candidates_; }
    void setResources(int threads, int hashMegabytes);
    /// Analyses as if the side to move could pass.
    void setThreatWanted(bool wanted);
    bool isThreatWanted() const { return threatWanted_; }
    /// Starts afresh from what is kept.
    void restart();
    /// Starts afresh if tables have been built or lost since the search began.
    void reconsider();

    bool isSearching() const { return running_ && worker_.isBusy(); }
    bool isInsideTables() const;
    const Evaluation& evaluation() const { return evaluation_; }
    /// These two are of the real position, also while a threat or candidates are shown.
    const Ruling& ruling() const { return ruling_; }
    std::optional<Score> score() const { return score_; }

signals:
    void changed();

private:
    void search();
    void recall();
    int wantedLines() const { return showsAllMoves_ ? MoveList::capacity : lineCount_; }
    void accept(const Evaluation& evaluation);

    std::shared_ptr<const Tables> tables_;
    std::shared_ptr<AnalysisStore> store_;
    /// Touched by the worker's jobs alone.
    std::shared_ptr<KeptSearch> keptSearch_;
    int tablePieces_ = 0;
    Line line_;
    DrawRules drawRules_ = DrawRules::Standard;
    int lineCount_ = 1;
    bool showsAllMoves_ = false;
    std::vector<Move> candidates_;
    bool running_ = false;
    bool threatWanted_ = false;
    Evaluation evaluation_{line_.position()};
    Ruling ruling_;
    std::optional<Score> score_;
    /// After a pause, the evaluation stands until the new search is as deep.
    int depthToReach_ = 0;
    EngineWorker worker_;
};

} // namespace shashki
