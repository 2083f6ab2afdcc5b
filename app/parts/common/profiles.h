#pragma once

#include "common/settings.h"

namespace shashki {

struct Profile {
    /// Names the profile's folder, and never changes.
    QString id;
    /// Plain text. Empty for the first profile until it is given a name.
    QString name;

    /// Translated if it has none.
    QString shownName() const;
    bool operator==(const Profile&) const = default;
};

/// The people who share this computer. Each has a folder for results and training progress.
class Profiles : public QObject {
    Q_OBJECT

public:
    static constexpr int longestName = 40;

    Profiles(Settings& settings, SavedFile::Report report);

    /// Never empty.
    const QList<Profile>& all() const { return all_; }
    const Profile& current() const;
    /// Where a profile keeps its file `fileName`.
    static QString pathOf(const Profile& profile, const QString& fileName);

    void choose(const QString& id);
    /// The new profile becomes the current one.
    void add(const QString& name);
    void rename(const QString& id, const QString& name);
    /// Takes it off the list, unless it is the last, and leaves its folder.
    void remove(const QString& id);

signals:
    /// Another profile is current now.
    void switched();
    /// The list or a name.
    void changed();

private:
    using Change = std::function<void(QList<Profile>&)>;

    void edit(const Change& change);

    Settings& settings_;
    SavedFile file_;
    QList<Profile> all_;
    QString currentId_;
    /// Changes that a failed write has left for the next one.
    std::vector<Change> unsaved_;
};

} // namespace shashki
