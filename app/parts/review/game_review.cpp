#include "review/game_review.h"

#include "coach/review_notes.h"

namespace shashki {

GameReview::GameReview(GameDocument& document, std::shared_ptr<const Tables> tables)
    : document_(document), worker_(reviewEngineOptions(std::move(tables))) {
    connect(&document_, &GameDocument::opened, this, [this] {
        if (isRunning())
            emit interrupted();
        worker_.cancel();
    });
    connect(&document_, &GameDocument::edited, this, &GameReview::followDocument);
    followDocument();
}

ReviewOptions GameReview::options() const {
    ReviewOptions options = options_;
    options.drawRules = drawRulesOf(document_.record().tags);
    return options;
}

void GameReview::start() {
    if (!isRunning() && (!isComplete() || storedEffort(document_.record().tree) != options_.moveTime))
        startAgain();
}

void GameReview::startAgain() {
    worker_.cancel();
    inHand_ = document_.record().tree.mainLine();
    progress_ = {.total = inHand_.plies()};
    const auto job = [this, line = inHand_, options = options()](const EngineTask& task) {
        return reviewGame(task.engine, line, options, task.stop, [&](const ReviewProgress& progress) {
            task.post([this, progress] {
                progress_ = progress;
                emit progressed();
            });
        });
    };
    if (inHand_.plies() > 0)
        worker_.search(job,
                       [this, effort = options_.moveTime](const Review& review) { accept(review, effort); });
    emit changed();
}

void GameReview::stop() {
    worker_.cancel();
    emit changed();
}

const ReviewedMove* GameReview::verdictOn(NodeId node) const {
    const int ply = document_.tree().ply(node);
    const bool judged = ply >= 1 && ply <= std::ssize(review_.moves) && mainLine_[ply - 1] == node;
    return judged ? &review_.moves[ply - 1] : nullptr;
}

void GameReview::accept(const Review& review, Milliseconds effort) {
    document_.edit([&](GameRecord& record, NodeId& /*current*/) { annotate(record.tree, review, effort); },
                   GameDocument::Series::Review);
    emit changed();
    // The edit may have been refused.
    if (isComplete())
        emit completed();
}

void GameReview::followDocument() {
    const GameTree& tree = document_.record().tree;
    mainLine_ = tree.pathTo(tree.endOfLine());
    review_ = storedReview(tree);
    if (isRunning() && inHand_ != tree.mainLine())
        startAgain();
    else
        emit changed();
}

} // namespace shashki
