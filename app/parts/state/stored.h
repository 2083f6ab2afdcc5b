#pragma once

#include "codec/fields.h"
#include "state/storage.h"
#include "storage/saved_slot.h"
#include "storage/user_folders.h"

#include <QPointer>

#include <mutex>

namespace shashki {

/// How a value stands in a file.
template <typename Value>
struct Codec {
    int version;
    QJsonObject (*toJson)(const Value&);
    /// Reads every version up to `version`. Nothing if the content makes no sense.
    std::optional<Value> (*fromJson)(const QJsonObject&);
};

template <HasFields Value>
constexpr Codec<Value> codecOf(int version) {
    return {version, [](const Value& value) { return toJson(value); },
            [](const QJsonObject& json) { return fromJson<Value>(json); }};
}

/// A value of the user's that is kept in a file. A change holds at once and is written off the GUI thread,
/// where it is made again to whatever the file holds by then, so running copies keep each other's changes.
template <typename Value>
class Stored : public StoredFile {
public:
    /// It is called on two threads, and so carries copies of what it needs.
    using Change = std::function<void(Value&)>;

    /// `fallback` stands until there is a file that can be used.
    Stored(Storage& storage, const QString& path, const Codec<Value>& codec, Value fallback = Value())
        : StoredFile(storage, path, false),
          disk_(std::make_shared<Disk>(SavedSlot{path}, codec, std::move(fallback), reporter())) {}
    Stored(Storage& storage, const SavedSlot& slot, const Codec<Value>& codec)
        : StoredFile(storage, slot.path, true),
          disk_(std::make_shared<Disk>(slot, codec, Value(), reporter())) {}
    ~Stored() override {
        if (!unsent_.empty() || isFailing())
            Stored::send(storage_.worker());
    }

    /// Read on first use, unless refresh() has brought it by then.
    const Value& value() {
        if (!value_)
            value_ = disk_->load();
        return *value_;
    }

    /// Whether there is a file that value() could not read, and that may hold anything.
    bool isOutOfReach() {
        value();
        return disk_->isOutOfReach;
    }

    void change(Change change) {
        value();
        change(*value_);
        unsent_.push_back(std::move(change));
        refresh();
        emit changed();
    }

    /// For a file that no other running copy writes.
    void replace(Value value) {
        unsent_.clear();
        isReplaced_ = true;
        change([value = std::move(value)](Value& old) { old = value; });
    }

private:
    struct Outcome {
        Expected<void, FileProblem> saved;
        /// Set if the file held something that the GUI thread has not seen.
        std::optional<Value> merged;
    };

    /// The worker's side, with a value of its own. It lasts until the last write is done.
    class Disk {
    public:
        Disk(SavedSlot slot, const Codec<Value>& codec, Value value, SavedFile::Report report)
            : slot_(std::move(slot)), codec_(codec), report_(std::move(report)), value_(std::move(value)) {}

        Value load() {
            const std::scoped_lock lock(mutex_);
            if (const auto read = file().read(reader()); !read) {
                isOutOfReach = true;
                report_(read.error());
            }
            isMerged_ = false;
            return value_;
        }

        Outcome write(const std::vector<Change>& changes, bool replaces) {
            const std::scoped_lock lock(mutex_);
            if (replaces)
                unsaved_.clear();
            for (const Change& change : changes) {
                change(value_);
                unsaved_.push_back(change);
            }
            // With nothing new, a file is still rewritten if it is in an older form.
            const bool hasChanges = !unsaved_.empty();
            const bool isSettled =
                !hasChanges && (!file().read(reader()) || !known_ || codec_.toJson(value_) == known_);
            const auto saved = isSettled ? Expected<void, FileProblem>() : save();
            return {hasChanges ? saved : Expected<void, FileProblem>(),
                    std::exchange(isMerged_, false) ? std::optional(value_) : std::nullopt};
        }

        /// For the GUI thread alone.
        bool isOutOfReach = false;

    private:
        SavedFile file() const { return {slot_.path, codec_.version, report_}; }

        SavedFile::Reader reader() {
            return [this](const QJsonObject& json) {
                if (json == known_)
                    return true;
                std::optional<Value> stored = codec_.fromJson(json);
                if (!stored)
                    return false;
                value_ = *std::move(stored);
                for (const Change& change : unsaved_)
                    change(value_);
                known_ = json;
                return isMerged_ = true;
            };
        }

        Expected<void, FileProblem> save() {
            QJsonObject json;
            auto saved = file().update(reader(), [&] {
                json = codec_.toJson(value_);
                return codec_.fromJson(json) ? std::optional(json) : std::nullopt;
            });
            if (saved) {
                known_ = json;
                unsaved_.clear();
            }
            return saved;
        }

        SavedSlot slot_;
        Codec<Value> codec_;
        SavedFile::Report report_;
        std::mutex mutex_;
        Value value_;
        /// What the file held when it was last read or written.
        std::optional<QJsonObject> known_;
        std::vector<Change> unsaved_;
        bool isMerged_ = false;
    };

    void send(Worker& worker) override {
        worker.queue([disk = disk_, changes = std::exchange(unsent_, {}),
                      replaces = std::exchange(isReplaced_, false)](
                         const Task& /*task*/) { return disk->write(changes, replaces); },
                     [self = QPointer(this)](Outcome outcome) {
                         if (self)
                             self->receive(std::move(outcome));
                     });
    }

    void receive(Outcome outcome) {
        if (outcome.merged) {
            value_ = std::move(outcome.merged);
            for (const Change& change : unsent_)
                change(*value_);
            emit changed();
        }
        conclude(outcome.saved);
    }

    std::shared_ptr<Disk> disk_;
    std::optional<Value> value_;
    std::vector<Change> unsent_;
    bool isReplaced_ = false;
};

/// The work in progress called `name` that no running copy has, the latest first. The last has no file yet.
template <typename Work>
std::vector<std::unique_ptr<Stored<Work>>> claimWork(Storage& storage, const QString& name,
                                                     const Codec<Work>& codec) {
    std::vector<std::unique_ptr<Stored<Work>>> free;
    for (const SavedSlot& slot : claimSlots(dataFolder() + "/open", name))
        if (auto work = std::make_unique<Stored<Work>>(storage, slot, codec); !work->isOutOfReach())
            free.push_back(std::move(work));
    return free;
}

} // namespace shashki
