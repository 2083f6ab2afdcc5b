#pragma once

#include "deep/deep_request.h"
#include "library/book_shelf.h"
#include "state/background_work.h"
#include "state/storage.h"

namespace shashki {

/// One window's deep analyses and Deepens. They are worked through in the background, one at a time, and are
/// in the state store, so the next start goes on with them. An ended one stays until it is removed.
class DeepQueue : public QObject {
    Q_OBJECT

public:
    DeepQueue(Storage& storage, BackgroundWork& work, BookShelf& shelf, std::shared_ptr<AnalysisStore> store,
              std::shared_ptr<const Tables> tables);

    /// The oldest first.
    const std::vector<DeepRequest>& requests() const { return requests_; }
    const DeepRequest* find(const QString& id) const;
    /// Null while none is being worked on.
    const DeepRequest* running() const { return find(running_); }
    /// The Deepen, if there is one. It goes before all others.
    const DeepRequest* deepening() const;
    /// Of the running one, from 0 to 100.
    int percentDone() const;

    /// It must have a root.
    void add(DeepRequest request);
    void deepen(const Position& position);
    /// Ends it with what it has found so far.
    void stop(const QString& id);
    /// What it has put into the analysis store stays there.
    void remove(const QString& id);

signals:
    /// The requests, or how far they have come.
    void changed();
    /// Not for a Deepen, of which the shelf tells.
    void ended(const shashki::DeepRequest& request);
    /// One has ended for want of memory.
    void failed();
    /// The user wants to see the running one.
    void sightWanted();

private:
    /// What the end of a job does to its request.
    using Change = std::function<void(DeepRequest&)>;
    using Answer = Expected<Change, std::bad_alloc>;
    using Job = std::function<Change(const Task&, DeepSearch&)>;

    void restore();
    void advance();
    void accept(const Answer& change);
    Job jobFor(const DeepRequest& request);
    Job analysing();
    Job deepeningBook(const DeepRequest& request);
    Job concluding(const DeepRequest& request);
    DeepRequest& current();
    void tick();
    void save();
    void show();

    Storage& storage_;
    BackgroundWork& work_;
    BookShelf& shelf_;
    std::shared_ptr<AnalysisStore> store_;
    std::shared_ptr<const Tables> tables_;
    OpenWork row_;
    std::vector<DeepRequest> requests_;
    QString running_;
    std::size_t bookPositionsDone_ = 0;
    QTimer clock_;
    Worker worker_;
};

} // namespace shashki
