#include "collection/batch_review.h"

#include "coach/review_notes.h"

namespace shashki {
namespace {

/// Nothing for a game that cannot be read or needs no review.
std::optional<GameRecord> reviewedGame(const EngineTask& task, const CollectedGame& collected,
                                       ReviewOptions options) {
    auto game = collected.record();
    if (!game)
        return std::nullopt;
    const Line line = game->tree.mainLine();
    if (line.plies() == 0 || (storedEffort(game->tree) >= options.moveTime &&
                              std::ssize(storedReview(game->tree).moves) == line.plies()))
        return std::nullopt;
    options.drawRules = drawRulesOf(game->tags);
    annotate(game->tree, reviewGame(task.engine, line, options, task.stop), options.moveTime);
    return *std::move(game);
}

} // namespace

BatchReview::BatchReview(AppContext& context, CollectionController& controller, GameTabs& tabs)
    : notices_(context.notices), controller_(controller), tabs_(tabs),
      worker_(reviewEngineOptions(context.tables)) {}

void BatchReview::start(const GameFinder::Listing& games, ReviewOptions options) {
    worker_.cancel();
    games_ = games;
    options_ = std::move(options);
    done_ = 0;
    awaitedWrite_ = 0;
    resume();
}

void BatchReview::stop() {
    worker_.cancel();
    isRunning_ = false;
    emit changed();
}

void BatchReview::resume() {
    isRunning_ = total() > 0;
    reviewNext();
}

void BatchReview::reviewNext() {
    if (isRunning_ && awaitedWrite_ == 0) {
        worker_.search([game = games_.games[done_].game, options = options_](
                           const EngineTask& task) { return reviewedGame(task, *game, options); },
                       [this](const std::optional<GameRecord>& game) { game ? store(*game) : advance(); });
    }
    emit changed();
}

void BatchReview::store(const GameRecord& game) {
    const FoundGame& found = games_.games[done_];
    const GameOrigin old{games_.paths[found.base], found.game->text};
    awaitedWrite_ = ++writes_;
    // A game that has been edited or deleted meanwhile is left alone.
    controller_.store(old, game, CollectionController::IfGone::Skip,
                      [this, old, game, write = writes_](const Expected<GameOrigin, QString>& stored) {
                          if (stored && !stored->text.empty())
                              tabs_.follow(old, game, *stored);
                          if (write != awaitedWrite_)
                              return;
                          awaitedWrite_ = 0;
                          if (stored) {
                              advance();
                          } else {
                              stop();
                              notices_.postProblem(
                                  tr("The review of the games has stopped. %1").arg(stored.error()));
                          }
                      });
}

void BatchReview::advance() {
    if (++done_ < total()) {
        reviewNext();
        return;
    }
    notices_.post({tr("The review of %Ln game(s) is finished.", nullptr, total())});
    giveUp();
}

} // namespace shashki
