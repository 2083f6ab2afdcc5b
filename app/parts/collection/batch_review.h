#pragma once

#include "background/engine_worker.h"
#include "bases/replacements.h"
#include "collection/game_tabs.h"
#include "place/app_context.h"
#include "place/review_effort.h"

namespace shashki {

/// Reviews games of the bases one after another in the background. It writes them back now and then, and
/// whenever it stops or the program ends. A game that has as deep a review already is passed over, so work
/// that was cut short can be asked for again.
class BatchReview : public QObject {
    Q_OBJECT

public:
    struct Reviewed {
        Review review;
        /// It has no text if the game cannot be read or needs no review.
        Replacements::Game game;
    };

    BatchReview(AppContext& context, GameTabs& tabs);
    ~BatchReview() override;

    /// Drops what is left of any earlier games.
    void start(GameList games, ReviewOptions options);
    void stop();
    void resume();
    void giveUp() { start({}, {}); }

    bool isRunning() const { return isRunning_; }
    int done() const { return done_; }
    /// 0 while there is no work, running or stopped.
    int total() const { return games_.size(); }

signals:
    void changed();

private:
    void reviewNext();
    void take(const Expected<Reviewed, PdnFileError>& reviewed);
    void write();
    void takeWritten(const Replacements& written, const GameTable& games);
    void fail(const PdnFileError& error);
    void finishIfWritten();

    Notices& notices_;
    Library& library_;
    GameTabs& tabs_;
    GameList games_;
    ReviewOptions options_;
    int done_ = 0;
    ReviewTally tally_;
    bool isRunning_ = false;
    /// By their files. Those whose write has failed wait here for the next.
    std::map<QString, Replacements> unwritten_;
    int writesUnderWay_ = 0;
    EngineWorker worker_;
};

} // namespace shashki
