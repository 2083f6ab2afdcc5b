#include "review/game_review.h"

#include "coach/review_notes.h"

namespace shashki {

GameReview::GameReview(GameDocument& document, std::shared_ptr<const Tables> tables)
    : document_(document), worker_(reviewEngineOptions(std::move(tables))) {
    connect(&document_, &GameDocument::opened, this, [this] {
        if (isRunning())
            emit interrupted();
        worker_.cancel();
        isReplacing_ = false;
    });
    connect(&document_, &GameDocument::edited, this, &GameReview::followDocument);
    followDocument();
}

ReviewOptions GameReview::options() const {
    ReviewOptions options = options_;
    options.drawRules = drawRulesOf(document_.record().tags);
    return options;
}

bool GameReview::hasSameEffort() const {
    return storedEffort(document_.record().tree) == options_.moveTime;
}

void GameReview::start() {
    if (!hasSameEffort() || review_.moves.empty()) {
        startAgain();
        return;
    }
    judgeNextMove();
    emit changed();
}

void GameReview::startAgain() {
    isReplacing_ = !mainLine_.empty();
    review_ = {};
    judgeNextMove();
    emit changed();
}

void GameReview::stop() {
    worker_.cancel();
    isReplacing_ = false;
    followDocument();
}

const ReviewedMove* GameReview::verdictOn(NodeId node) const {
    const int ply = document_.tree().ply(node);
    const bool judged = ply >= 1 && ply <= std::ssize(review_.moves) && mainLine_[ply - 1] == node;
    return judged ? &review_.moves[ply - 1] : nullptr;
}

void GameReview::judgeNextMove() {
    worker_.cancel();
    if (isComplete())
        return;
    inHand_ = document_.record().tree.lineTo(mainLine_[review_.moves.size()]);
    worker_.search(
        [line = inHand_, options = options()](const EngineTask& task) {
            return reviewMove(task.engine, line.truncated(line.plies() - 1), line.moves().back(), options,
                              task.stop);
        },
        [this](const std::optional<ReviewedMove>& reviewed) {
            if (reviewed)
                accept(*reviewed);
        });
}

void GameReview::accept(const ReviewedMove& reviewed) {
    const bool isFirst = std::exchange(isReplacing_, false);
    document_.edit(
        [&](GameRecord& record, NodeId& /*current*/) {
            if (isFirst) {
                removeReview(record.tree);
                storeEffort(record.tree, options_.moveTime);
            }
            annotate(record.tree, mainLine_[reviewed.ply - 1], reviewed);
        },
        GameDocument::Series::Review);
    review_ = storedReview(document_.record().tree);
    // The edit may have been refused.
    if (std::ssize(review_.moves) >= reviewed.ply)
        judgeNextMove();
    emit changed();
    if (isComplete())
        emit completed();
}

void GameReview::followDocument() {
    const GameTree& tree = document_.record().tree;
    const std::size_t judged = review_.moves.size();
    mainLine_ = tree.pathTo(tree.endOfLine());
    review_ = isReplacing_ ? Review() : storedReview(tree);
    // Whoever undoes the review does not want it back.
    if (review_.moves.size() < judged)
        worker_.cancel();
    if (isRunning() && (isComplete() || inHand_ != tree.lineTo(mainLine_[review_.moves.size()])))
        judgeNextMove();
    isReplacing_ &= isRunning();
    emit changed();
}

} // namespace shashki
