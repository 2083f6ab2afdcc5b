#pragma once

#include "background/engine_worker.h"
#include "collection/collection_controller.h"
#include "collection/game_tabs.h"
#include "place/app_context.h"
#include "place/review_effort.h"

namespace shashki {

/// Reviews games of the bases one after another in the background, and writes each back as it is done. A game
/// that has as deep a review already is passed over, so work that was cut short can be asked for again.
class BatchReview : public QObject {
    Q_OBJECT

public:
    BatchReview(AppContext& context, CollectionController& controller, GameTabs& tabs);

    /// Drops what is left of any earlier games.
    void start(const GameFinder::Listing& games, ReviewOptions options);
    void stop();
    void resume();
    void giveUp() { start({}, {}); }

    bool isRunning() const { return isRunning_; }
    int done() const { return done_; }
    /// 0 while there is no work, running or stopped.
    int total() const { return static_cast<int>(games_.games.size()); }

signals:
    void changed();

private:
    void reviewNext();
    void store(const GameRecord& game);
    void advance();

    Notices& notices_;
    CollectionController& controller_;
    GameTabs& tabs_;
    GameFinder::Listing games_;
    ReviewOptions options_;
    int done_ = 0;
    bool isRunning_ = false;
    /// Names the write that is awaited; 0 for none.
    int awaitedWrite_ = 0;
    int writes_ = 0;
    EngineWorker worker_;
};

} // namespace shashki
