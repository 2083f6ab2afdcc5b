#pragma once

#include "coach/training_record.h"
#include "common/profiles.h"

namespace shashki {

/// The training record of the current profile, written as it changes.
class ProgressStore : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(TrainingRecord&)>;

    ProgressStore(const Profiles& profiles, SavedFile::Report report);

    const TrainingRecord& record() const { return record_; }
    /// Takes in what the file holds now.
    void reload();
    /// Applies `change` to the file as it is now, so two running copies keep each other's progress.
    /// If that cannot be written, the change still holds here and is written with the next one.
    void apply(Change change);

signals:
    void changed();

private:
    SavedFile file() const;
    /// With the changes that are still unsaved.
    TrainingRecord recordFrom(const QJsonObject& json) const;

    const Profiles& profiles_;
    SavedFile::Report report_;
    TrainingRecord record_;
    /// By the id of the profile.
    QHash<QString, std::vector<Change>> unsaved_;
};

} // namespace shashki
