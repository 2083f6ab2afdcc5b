#pragma once

#include "background/engine_worker.h"
#include "coach/review.h"
#include "notation/game_document.h"

namespace shashki {

/// Reviews the main line of a document, and writes what it finds into the tree as one
/// step of undo. The tree is all that holds a review. It needs no window.
class GameReview : public QObject {
    Q_OBJECT

public:
    GameReview(GameDocument& document, std::shared_ptr<const Tables> tables);

    void setOptions(ReviewOptions options) { options_ = std::move(options); }
    /// With the draw rules of the document's game.
    ReviewOptions options() const;

    /// Does nothing if the game has a whole review with these options.
    void start();
    /// The review that the game has stays until the new one is done.
    void startAgain();
    void stop();
    bool isRunning() const { return worker_.isBusy(); }
    const ReviewProgress& progress() const { return progress_; }
    bool isComplete() const { return review_.moves.size() == mainLine_.size(); }

    /// Of as much of the main line as has been judged.
    const Review& review() const { return review_; }
    /// The node of each move of the main line, judged or not.
    const std::vector<NodeId>& mainLine() const { return mainLine_; }
    /// Null unless `node` is a move that has been judged.
    const ReviewedMove* verdictOn(NodeId node) const;

signals:
    void changed();
    void progressed();
    /// The document has taken up another game before the review of this one was done.
    void interrupted();
    /// The game has just been reviewed.
    void completed();

private:
    void accept(const Review& review, Milliseconds effort);
    void followDocument();

    GameDocument& document_;
    ReviewOptions options_;
    ReviewProgress progress_;
    Review review_;
    std::vector<NodeId> mainLine_;
    /// What the worker is reviewing.
    Line inHand_;
    EngineWorker worker_;
};

} // namespace shashki
