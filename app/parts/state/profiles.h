#pragma once

#include "state/settings.h"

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

void listFields(Fields& fields, Profile& profile);

/// The people who share this computer. Each has a folder for results and training progress.
class Profiles : public QObject {
    Q_OBJECT

public:
    static constexpr int longestName = 40;

    Profiles(Storage& storage, Settings& settings);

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
    void follow();

    Settings& settings_;
    Stored<QList<Profile>> file_;
    QList<Profile> all_;
    QString currentId_;
};

/// A Stored value for each profile, in the file `fileName` of its folder.
template <typename Value>
class ProfileFiles {
public:
    /// `onChange` is called when any of them changes.
    ProfileFiles(Storage& storage, QString fileName, const Codec<Value>& codec,
                 std::function<void()> onChange)
        : storage_(storage), fileName_(std::move(fileName)), codec_(codec), onChange_(std::move(onChange)) {}

    Stored<Value>& of(const Profile& profile) const {
        const auto [file, isNew] =
            files_.try_emplace(profile.id, storage_, Profiles::pathOf(profile, fileName_), codec_);
        if (isNew)
            QObject::connect(&file->second, &StoredFile::changed, onChange_);
        return file->second;
    }

private:
    Storage& storage_;
    QString fileName_;
    Codec<Value> codec_;
    std::function<void()> onChange_;
    /// They stay, as one may have changes that are still to be written.
    mutable std::map<QString, Stored<Value>> files_;
};

} // namespace shashki
