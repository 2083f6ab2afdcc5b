#include "training/progress_store.h"

#include "coach/training_json.h"

namespace shashki {

ProgressStore::ProgressStore(const Profiles& profiles, SavedFile::Report report)
    : profiles_(profiles), report_(std::move(report)) {}

SavedFile ProgressStore::file() const {
    return {Profiles::pathOf(profiles_.current(), "training.json"), trainingVersion, report_};
}

TrainingRecord ProgressStore::recordFrom(const QJsonObject& json) const {
    std::optional<TrainingRecord> stored = trainingRecordFrom(json);
    if (!stored)
        file().setAsideAsDamaged();
    TrainingRecord record = std::move(stored).value_or(TrainingRecord());
    for (const Change& change : unsaved_.value(profiles_.current().id))
        change(record);
    return record;
}

void ProgressStore::reload() {
    record_ = recordFrom(file().read());
    emit changed();
}

void ProgressStore::apply(Change change) {
    change(record_);
    unsaved_[profiles_.current().id].push_back(std::move(change));
    const bool written = file().update([this](QJsonObject& json) {
        record_ = recordFrom(json);
        json = toJson(record_);
    });
    if (written)
        unsaved_.remove(profiles_.current().id);
    emit changed();
}

} // namespace shashki
