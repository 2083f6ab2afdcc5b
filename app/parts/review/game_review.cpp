#include "review/game_review.h"

namespace shashki {

GameReview::GameReview(GameDocument& document, std::shared_ptr<const Tables> tables)
    : document_(document), worker_({.hashMegabytes = 32, .tables = std::move(tables)}) {
    connect(&document_, &GameDocument::opened, this, [this] {
        worker_.cancel();
        judged_.clear();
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
    judgeNextMove();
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

void GameReview::restore(const Review& review) {
    judged_ = review.moves;
    judgedStart_ = document_.tree().start();
    followDocument();
}

/// At normal priority: the searches are timed, and on a busy machine they would miss real errors.
void GameReview::judgeNextMove() {
    worker_.cancel();
    if (isComplete())
        return;
    inHand_ = document_.tree().lineTo(mainLine_[review_.moves.size()]);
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
    review_.moves.push_back(reviewed);
    judged_ = review_.moves;
    judgedStart_ = document_.tree().start();
    const NodeId node = mainLine_[reviewed.ply - 1];
    judgeNextMove();
    document_.edit([&](GameRecord& record, NodeId& /*current*/) { annotate(record.tree, node, reviewed); },
                   GameDocument::Series::Review);
    emit changed();
    if (isComplete())
        emit completed();
}

void GameReview::followDocument() {
    const GameTree& tree = document_.tree();
    mainLine_ = tree.pathTo(tree.endOfLine());
    const auto same = [&](const ReviewedMove& reviewed, NodeId node) {
        return tree.start() == judgedStart_ && reviewed.move == tree.move(node);
    };
    review_.moves.assign(judged_.begin(), std::ranges::mismatch(judged_, mainLine_, same).in1);
    if (isRunning() && (isComplete() || inHand_ != tree.lineTo(mainLine_[review_.moves.size()])))
        judgeNextMove();
    emit changed();
}

} // namespace shashki
