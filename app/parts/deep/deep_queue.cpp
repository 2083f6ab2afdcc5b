#include "deep/deep_queue.h"

namespace shashki {
namespace {

using namespace std::chrono_literals;
using DeepScope = DeepRequest::Scope;
using DeepStage = DeepRequest::Stage;

/// A crash forgets so much of the time that has been used, and none of the work.
constexpr auto deepSaveInterval = 30s;

struct StoredRequests {
    std::vector<DeepRequest> requests;
};

void listFields(Fields& fields, StoredRequests& stored) {
    fields.required("requests", stored.requests);
}

} // namespace

DeepQueue::DeepQueue(Storage& storage, BackgroundWork& work, BookShelf& shelf,
                     std::shared_ptr<AnalysisStore> store, std::shared_ptr<const Tables> tables)
    : storage_(storage), work_(work), shelf_(shelf), store_(std::move(store)), tables_(std::move(tables)) {
    clock_.setInterval(1s);
    connect(&clock_, &QTimer::timeout, this, &DeepQueue::tick);
    connect(&shelf, &BookShelf::changed, this, &DeepQueue::advance, Qt::QueuedConnection);
    connect(&storage, &Storage::flushing, this, [this] {
        if (running())
            save();
    });
    connect(&storage, &Storage::reverted, this, &DeepQueue::save);
    restore();
}

/// Takes over those of every window that has closed.
void DeepQueue::restore() {
    std::vector<OpenWork> free = storage_.takeWork("deep/");
    row_ = free.back();
    free.pop_back();
    for (const OpenWork& left : free) {
        if (const auto stored = storage_.get<StoredRequests>(left.key)) {
            requests_.insert(requests_.begin(), stored->requests.begin(), stored->requests.end());
            // Its lock lasts until the row has gone.
            storage_.erase(left.key, [left] {});
        }
    }
    if (!requests_.empty())
        save();
}

const DeepRequest* DeepQueue::find(const QString& id) const {
    const auto found = std::ranges::find(requests_, id, &DeepRequest::id);
    return found == requests_.end() ? nullptr : &*found;
}

const DeepRequest* DeepQueue::deepening() const {
    const auto found = std::ranges::find(requests_, DeepScope::Book, &DeepRequest::scope);
    return found == requests_.end() ? nullptr : &*found;
}

DeepRequest& DeepQueue::current() {
    return *std::ranges::find(requests_, running_, &DeepRequest::id);
}

int DeepQueue::percentDone() const {
    const DeepRequest* request = running();
    if (!request)
        return 0;
    const qint64 percent = request->scope == DeepScope::Book
                               ? 100 * static_cast<qint64>(bookPositionsDone_) / request->bookPositions
                               : 100 * request->used / std::max<std::chrono::seconds>(request->allowed, 1s);
    return static_cast<int>(std::min<qint64>(percent, 100));
}

void DeepQueue::add(DeepRequest request) {
    request.id = uniqueKey();
    requests_.push_back(std::move(request));
    save();
    advance();
}

void DeepQueue::deepen(const Position& position) {
    add({.title = tr("Your book"), .game = {.tree = GameTree(position)}, .scope = DeepScope::Book});
}

void DeepQueue::stop(const QString& id) {
    const auto request = std::ranges::find(requests_, id, &DeepRequest::id);
    if (request == requests_.end() || request->stage != DeepStage::Searching)
        return;
    if (request->scope == DeepScope::Book) {
        id == running_ ? worker_.hurry() : remove(id);
        return;
    }
    request->stage = DeepStage::Ending;
    if (request->id == running_)
        running_.clear();
    save();
    advance();
}

void DeepQueue::remove(const QString& id) {
    std::erase_if(requests_, [gone = id](const DeepRequest& each) { return each.id == gone; });
    save();
    advance();
}

void DeepQueue::advance() {
    const auto urgencyOf = [this](const DeepRequest& request) {
        if (request.scope == DeepScope::Book)
            return shelf_.isBusy() ? 0 : 2;
        if (request.stage == DeepStage::Searching)
            return 1;
        return request.stage == DeepStage::Ending ? 3 : 0;
    };
    const auto next = std::ranges::max_element(requests_, {}, urgencyOf);
    if (next == requests_.end() || urgencyOf(*next) == 0) {
        running_.clear();
        worker_.cancel();
        clock_.stop();
    } else if (std::exchange(running_, next->id) != next->id) {
        const DeepPlan plan{next->game.tree, next->roots(), drawRulesOf(next->game.tags), tables_};
        // The other half of the cores is for whatever the user does meanwhile.
        const int threads = std::max(1, QThread::idealThreadCount() / 2);
        worker_.replace(
            [job = jobFor(*next), store = store_, plan, threads](const Task& task) -> Answer {
                DeepSearch search(store, plan, {.threads = threads, .stop = task.stop});
                return job(task, search);
            },
            std::bind_front(&DeepQueue::accept, this));
        bookPositionsDone_ = 0;
        clock_.start();
    }
    show();
}

void DeepQueue::accept(const Answer& change) {
    DeepRequest& request = current();
    running_.clear();
    if (change) {
        (*change)(request);
    } else {
        request.stage = DeepStage::Ended;
        emit failed();
    }
    std::erase_if(requests_, [](const DeepRequest& each) {
        return each.scope == DeepScope::Book && each.stage == DeepStage::Ended;
    });
    save();
    advance();
}

DeepQueue::Job DeepQueue::jobFor(const DeepRequest& request) {
    if (request.scope == DeepScope::Book)
        return deepeningBook(request);
    return request.stage == DeepStage::Searching ? analysing() : concluding(request);
}

DeepQueue::Job DeepQueue::analysing() {
    const auto note = [this](const DeepFinding& first) {
        std::vector<DeepFinding>& findings = current().findings;
        const auto place = std::ranges::lower_bound(findings, first.root, {}, &DeepFinding::root);
        if (place == findings.end() || place->root != first.root)
            findings.insert(place, first);
    };
    return [note](const Task& task, DeepSearch& search) {
        search.analyse([&](std::size_t root, const Verdict& verdict) {
            task.post([note, first = DeepFinding{static_cast<int>(root), verdict}] { note(first); });
        });
        return [](DeepRequest& request) { request.stage = DeepStage::Ending; };
    };
}

DeepQueue::Job DeepQueue::deepeningBook(const DeepRequest& request) {
    return [this, books = shelf_.books(), positions = request.bookPositions](const Task& task,
                                                                             DeepSearch& search) {
        const Book found = search.deepenBook(books, positions, [&](std::size_t searched) {
            task.post([this, searched] {
                bookPositionsDone_ = searched;
                show();
            });
        });
        return [this, found](DeepRequest& done) {
            // A book that is being loaded would replace it. It is done again after that, from the store.
            if (shelf_.isBusy())
                return;
            shelf_.addToOwnBook(found);
            done.stage = DeepStage::Ended;
        };
    };
}

DeepQueue::Job DeepQueue::concluding(const DeepRequest& request) {
    return [this, begun = request.findings](const Task& task, DeepSearch& search) {
        std::vector<DeepFinding> findings = begun;
        for (auto each = findings.rbegin(); each != findings.rend() && !task.stop.stop_requested(); ++each) {
            const DeepSearch::Outcome outcome = search.outcomeOf(each->root, each->before);
            each->after = outcome.verdict;
            each->isChanged = outcome.isChanged;
        }
        return [this, findings](DeepRequest& done) {
            done.findings = findings;
            done.stage = DeepStage::Ended;
            emit ended(done);
        };
    };
}

void DeepQueue::tick() {
    DeepRequest& request = current();
    if (request.scope == DeepScope::Book || request.stage != DeepStage::Searching)
        return;
    if (++request.used >= request.allowed)
        stop(request.id);
    else if (request.used % deepSaveInterval == 1s)
        save();
    show();
}

void DeepQueue::save() {
    if (requests_.empty())
        storage_.erase(row_.key);
    else
        storage_.put(row_.key, StoredRequests{requests_});
}

void DeepQueue::show() {
    QString text;
    if (const DeepRequest* request = running())
        text = (request->scope == DeepScope::Book ? tr("Deepening the book: %1%") : tr("Deep analysis: %1%"))
                   .arg(percentDone());
    work_.set("deep", {text, [this] { emit sightWanted(); }, [this] { stop(QString(running_)); }});
    emit changed();
}

} // namespace shashki
