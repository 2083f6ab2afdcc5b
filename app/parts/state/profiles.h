#pragma once

#include "state/settings.h"
#include "state/stored.h"

namespace shashki {

struct Profile {
    /// Names the profile's rows, and never changes.
    QString id;
    /// Plain text. Empty for the first profile until it is given a name.
    QString name;

    /// Translated if it has none.
    QString shownName() const;
    bool operator==(const Profile&) const = default;
};

void listFields(Fields& fields, Profile& profile);

struct ProfileList {
    static constexpr auto key = "players";

    /// Never empty.
    QList<Profile> all{{"first"}};

    /// With no list to go by, everybody who has a row is still there, and only the names are lost.
    static ProfileList fromRows(const StateRows& rows);
    bool has(const QString& id) const { return std::ranges::count(all, id, &Profile::id) > 0; }
    bool operator==(const ProfileList&) const = default;
};

void listFields(Fields& fields, ProfileList& list);

/// The people who share this computer. Each has rows of results and training progress.
class Profiles : public QObject {
    Q_OBJECT

public:
    static constexpr int longestName = 40;

    Profiles(Storage& storage, Settings& settings);

    /// Never empty.
    const QList<Profile>& all() const { return known_.all; }
    const Profile& current() const;
    /// Also for one that another window has added only just now.
    bool exists(const QString& id) const;
    /// Of the row in which a profile keeps what is called `name`.
    static QString keyOf(const QString& id, const QString& name) { return "player/" + id + '/' + name; }

    void choose(const QString& id);
    /// The new profile becomes the current one.
    void add(const QString& name);
    void rename(const QString& id, const QString& name);
    /// Erases it with its results and progress, unless it is the last.
    void remove(const QString& id);

signals:
    /// Another profile is current now.
    void switched();
    /// The list or a name.
    void changed();

private:
    void follow();

    Storage& storage_;
    Settings& settings_;
    Stored<ProfileList> list_;
    ProfileList known_;
    QStringList removed_;
    QString currentId_;
};

/// A Stored value called `name` for each profile.
template <typename Value>
class ProfileValues {
public:
    /// `onChange` is called when any of them changes.
    ProfileValues(Storage& storage, QString name, std::function<void()> onChange)
        : storage_(storage), name_(std::move(name)), onChange_(std::move(onChange)) {}

    Stored<Value>& of(const Profile& profile) const {
        const auto [value, isNew] =
            values_.try_emplace(profile.id, storage_, Profiles::keyOf(profile.id, name_));
        if (isNew)
            QObject::connect(&value->second, &StoredValue::changed, onChange_);
        return value->second;
    }

private:
    Storage& storage_;
    QString name_;
    std::function<void()> onChange_;
    mutable std::map<QString, Stored<Value>> values_;
};

} // namespace shashki
