#include "state/storage.h"

#include "storage/user_folders.h"
#include "storage/whole_file.h"

#include <QDir>
#include <QJsonDocument>

namespace shashki {
namespace {

using namespace std::chrono_literals;

constexpr int settingsVersion = 1;
constexpr auto writeDelay = 100ms;
constexpr auto retryDelay = 5s;

} // namespace

Expected<void, StateProblem> mergeSettings(const QJsonObject& changes, const ReportProblem& report) {
    auto settings = readVersionedJson(settingsPath(), settingsVersion, report);
    if (!settings)
        return settings.error();
    for (auto each = changes.begin(); each != changes.end(); ++each)
        settings->insert(each.key(), each.value());
    settings->insert("version", settingsVersion);
    QDir().mkpath(configFolder());
    if (const auto written = writeWholeFile(settingsPath(), QJsonDocument(*settings).toJson()); !written)
        return StateProblem{StateProblem::Kind::CannotWrite, settingsPath(), {}, written.error()};
    return {};
}

struct Storage::Outcome {
    Expected<void, StateProblem> rows;
    Expected<void, StateProblem> settings;
    QStringList refused;
    qint64 stampBefore = 0;
    qint64 stampAfter = 0;
};

Storage::Storage(Notices& notices) : notices_(notices) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Storage::send);
    read([this](const StateRows& rows) { stamp_ = rows.stamp(); });
}

ReportProblem Storage::reporter() {
    // Put into words later, as a problem may be met on another thread, or before the language is known.
    return [this](const StateProblem& problem) {
        const auto tell = [this, problem] {
            notices_.postProblem(describe(problem));
            if (problem.path == statePath() && problem.kind != StateProblem::Kind::CannotRead)
                emit reverted();
        };
        QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
    };
}

bool Storage::read(const StateStore::Work& work) {
    const auto done = store_.read(work);
    if (!done)
        reporter()(done.error());
    return bool(done);
}

QStringList Storage::keys(const QString& prefix) {
    QStringList keys;
    read([&](const StateRows& rows) { keys = rows.keys(prefix); });
    return keys;
}

std::vector<OpenWork> Storage::takeWork(const QString& prefix) {
    std::vector<OpenWork> free;
    for (const QString& key : keys(prefix))
        if (const std::optional<WindowLock> lock = lockWork(key))
            free.push_back({key, *lock});
    const QString key = prefix + uniqueKey();
    free.push_back({key, lockWork(key).value_or(nullptr)});
    return free;
}

QJsonObject Storage::readSettings() {
    const auto settings = readVersionedJson(settingsPath(), settingsVersion, reporter());
    if (!settings)
        reporter()(settings.error());
    return settings ? *settings : QJsonObject();
}

void Storage::putSetting(const QString& key, const QJsonValue& value) {
    waiting_.settings.insert(key, value.isUndefined() ? QJsonValue() : value);
    waiting_.isNews = true;
    refresh();
}

void Storage::change(const QString& key, StateStore::Work work, Done done) {
    waiting_.writes.push_back({key, std::move(work), std::move(done)});
    waiting_.isNews = true;
    refresh();
}

void Storage::replace(const QString& key, StateStore::Work work, Done done) {
    std::erase_if(waiting_.writes, [&](const Write& write) { return write.key == key && !write.done; });
    change(key, std::move(work), std::move(done));
}

void Storage::erase(const QString& key, Done done) {
    replace(
        key, [key](StateRows& rows) { rows.erase(key); }, std::move(done));
}

void Storage::refresh() {
    if (!timer_.isActive() || timer_.intervalAsDuration() != writeDelay)
        timer_.start(writeDelay);
}

QStringList Storage::flush() {
    // What follows from the first round, as the filing of a game does, is finished in the second.
    for (int round = 0; round < 2; ++round) {
        emit flushing();
        worker_.finish();
        send();
        worker_.finish();
    }
    store_.keepCopy();
    QStringList unsaved;
    if (!waiting_.writes.empty() || !refused_.empty())
        unsaved << statePath();
    if (!waiting_.settings.empty())
        unsaved << settingsPath();
    return unsaved;
}

void Storage::send() {
    if (worker_.isBusy()) {
        refresh();
        return;
    }
    const auto batch = std::make_shared<Batch>(std::exchange(waiting_, {}));
    worker_.queue([this, batch](const Task& /*task*/) { return commit(*batch, store_, reporter()); },
                  [this, batch](const Outcome& outcome) { receive(std::move(*batch), outcome); });
}

Storage::Outcome Storage::commit(const Batch& batch, StateStore& store, const ReportProblem& report) {
    Outcome outcome;
    bool areSettingsDue = !batch.settings.empty();
    const auto saveSettings = [&] {
        if (std::exchange(areSettingsDue, false))
            outcome.settings = mergeSettings(batch.settings, report);
    };
    const auto work = [&](StateRows& rows) {
        // The transaction keeps other windows out of the settings' file too.
        saveSettings();
        outcome.stampBefore = rows.stamp();
        for (const Write& write : batch.writes)
            write.work(rows);
        outcome.stampAfter = rows.stamp();
        outcome.refused = rows.refused;
    };
    outcome.rows = batch.writes.empty() && !areSettingsDue ? store.read(work) : store.write(work);
    saveSettings();
    return outcome;
}

void Storage::receive(Batch batch, const Outcome& outcome) {
    if (!outcome.settings) {
        for (auto each = batch.settings.begin(); each != batch.settings.end(); ++each)
            if (!waiting_.settings.contains(each.key()))
                waiting_.settings.insert(each.key(), each.value());
    }
    if (!batch.settings.empty())
        tell(settingsPath(), outcome.settings, batch.isNews);
    if (!batch.writes.empty())
        tell(statePath(), outcome.rows, batch.isNews);
    isFailing_ = !outcome.rows;
    if (isFailing_) {
        waiting_.writes.insert(waiting_.writes.begin(), batch.writes.begin(), batch.writes.end());
        return;
    }
    for (const Write& write : batch.writes) {
        refused_.remove(write.key);
        if (write.done && !outcome.refused.contains(write.key))
            write.done();
    }
    for (const QString& key : outcome.refused) {
        refused_ << key;
        notices_.postProblem(
            tr("The record “%1” was not saved, as it could not have been read back.").arg(key));
    }
    isStale_ |= std::exchange(stamp_, outcome.stampAfter) != outcome.stampBefore;
    if (waiting_.writes.empty() && std::exchange(isStale_, false))
        emit changedElsewhere();
}

void Storage::tell(const QString& path, const Expected<void, StateProblem>& saved, bool isNews) {
    if (saved) {
        notices_.withdraw(path);
        return;
    }
    if (isNews)
        notices_.postProblem(describe(saved.error()), path);
    if (!timer_.isActive())
        timer_.start(retryDelay);
}

} // namespace shashki
