#pragma once

#include "background/engine_worker.h"
#include "coach/review.h"
#include "notation/game_document.h"

namespace shashki {

/// Reviews the main line of a document move by move, and writes what it finds into the tree as one
/// step of undo. The tree is all that holds a review. It needs no window.
class GameReview : public QObject {
    Q_OBJECT

public:
    GameReview(GameDocument& document, std::shared_ptr<const Tables> tables);

    void setOptions(ReviewOptions options) { options_ = std::move(options); }
    /// With the draw rules of the document's game.
    ReviewOptions options() const;

    /// Judges the moves that have not been judged yet, or all of them if that was done with other options.
    void start();
    /// Replaces the review that the game has.
    void startAgain();
    /// Whether start() would keep what has been judged.
    bool hasSameEffort() const;
    void stop();
    bool isRunning() const { return worker_.isBusy(); }
    bool isComplete() const { return review_.moves.size() == mainLine_.size(); }

    /// Of as much of the main line as has been judged.
    const Review& review() const { return review_; }
    /// The node of each move of the main line, judged or not.
    const std::vector<NodeId>& mainLine() const { return mainLine_; }
    /// Null unless `node` is a move that has been judged.
    const ReviewedMove* verdictOn(NodeId node) const;

signals:
    void changed();
    /// The document has taken up another game before the review of this one was done.
    void interrupted();
    /// The last move of the game has just been judged.
    void completed();

private:
    void judgeNextMove();
    void accept(const ReviewedMove& reviewed);
    void followDocument();

    GameDocument& document_;
    ReviewOptions options_;
    /// The stored review goes with the first verdict of the new one.
    bool isReplacing_ = false;
    Review review_;
    std::vector<NodeId> mainLine_;
    /// Ends with the move that the worker is judging.
    Line inHand_;
    EngineWorker worker_;
};

} // namespace shashki
