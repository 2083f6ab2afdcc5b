#pragma once

#include "coach/review.h"
#include "common/engine_worker.h"
#include "notation/game_document.h"

namespace shashki {

/// Reviews the main line of a document move by move, and writes what it finds into the tree as one
/// step of undo. It needs no window.
class GameReview : public QObject {
    Q_OBJECT

public:
    GameReview(GameDocument& document, std::shared_ptr<const Tables> tables);

    void setOptions(ReviewOptions options) { options_ = std::move(options); }
    /// With the draw rules of the document's game.
    ReviewOptions options() const;

    /// Judges the moves that have not been judged yet.
    void start();
    void stop();
    bool isRunning() const { return worker_.isBusy(); }
    bool isComplete() const { return review_.moves.size() == mainLine_.size(); }

    /// Of as much of the main line as is still the one that was judged.
    const Review& review() const { return review_; }
    /// The node of each move of the main line, judged or not.
    const std::vector<NodeId>& mainLine() const { return mainLine_; }
    /// Null unless `node` is a move that has been judged.
    const ReviewedMove* verdictOn(NodeId node) const;
    /// Takes a review of the document's main line that was made earlier.
    void restore(const Review& review);

signals:
    void changed();
    /// The last move of the game has just been judged.
    void completed();

private:
    void judgeNextMove();
    void accept(const ReviewedMove& reviewed);
    void followDocument();

    GameDocument& document_;
    ReviewOptions options_;
    /// All that has been judged. It outlasts a change of the main line, which may be undone.
    std::vector<ReviewedMove> judged_;
    Position judgedStart_;
    Review review_;
    std::vector<NodeId> mainLine_;
    /// Ends with the move that the worker is judging.
    Line inHand_;
    EngineWorker worker_;
};

} // namespace shashki
