#include "state/profiles.h"

#include "storage/whole_file.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>

namespace shashki {
namespace {

constexpr JsonSetting currentProfileSetting{"profile"};

/// An id is a part of keys and paths, so it may hold no more than a word.
bool isProfileId(const QString& id) {
    static const QRegularExpression word("\\A[a-z0-9]{1,32}\\z");
    return word.match(id).hasMatch();
}

QString tidiedName(const QString& name) {
    return name.simplified().left(Profiles::longestName);
}

/// The files of earlier versions have a player's folder, open games, and name in the list of players.
void eraseFromMigrated(const QString& id) {
    constexpr qint64 mostBytes = qint64{256} << 20;
    QDir(migratedFolder() + "/profiles/" + id).removeRecursively();
    for (QDirIterator files(migratedFolder(), {"profiles.json*", "play-*.json*"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        const auto bytes = readWholeFile(path, mostBytes);
        QJsonObject json = bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
        ProfileList list = fromJson<ProfileList>(json).value_or(ProfileList{QList<Profile>()});
        if (json.value("player")["id"] == id) {
            std::ignore = removeFile(toPath(path));
        } else if (list.all.removeIf([&](const Profile& profile) { return profile.id == id; }) > 0) {
            json["profiles"] = toJson(list).value("profiles");
            std::ignore = writeWholeFile(path, QJsonDocument(json).toJson());
        }
    }
}

} // namespace

QString Profile::shownName() const {
    return name.isEmpty() ? Profiles::tr("You") : name;
}

void listFields(Fields& fields, Profile& profile) {
    fields.required("id", profile.id);
    fields.optional("name", profile.name);
}

void listFields(Fields& fields, ProfileList& list) {
    fields.required("profiles", list.all);
    fields.check(!list.all.empty() && std::ranges::all_of(list.all, isProfileId, &Profile::id));
}

ProfileList ProfileList::fromRows(const StateRows& rows) {
    ProfileList list;
    for (const QString& row : rows.keys("player/"))
        if (const QString id = row.section('/', 1, 1); isProfileId(id) && !list.has(id))
            list.all << Profile{id, id};
    return list;
}

Profiles::Profiles(Storage& storage, Settings& settings)
    : storage_(storage), settings_(settings), list_(storage, ProfileList::key, ProfileList::fromRows),
      known_(list_.value()), currentId_(settings.get(currentProfileSetting).toString()) {
    connect(&list_, &StoredValue::changed, this, &Profiles::follow);
}

const Profile& Profiles::current() const {
    const auto found = std::ranges::find(all(), currentId_, &Profile::id);
    return found == all().end() ? all().front() : *found;
}

bool Profiles::exists(const QString& id) const {
    if (known_.has(id) || removed_.contains(id))
        return known_.has(id);
    const std::optional<ProfileList> stored = storage_.get<ProfileList>(ProfileList::key);
    return stored && stored->has(id);
}

void Profiles::choose(const QString& id) {
    const QString before = current().id;
    currentId_ = id;
    settings_.set(currentProfileSetting, current().id);
    if (current().id != before)
        emit switched();
}

void Profiles::add(const QString& name) {
    const Profile added{uniqueKey(), tidiedName(name)};
    list_.change([=](ProfileList& list) { list.all << added; });
    choose(added.id);
}

void Profiles::rename(const QString& id, const QString& name) {
    list_.change([=](ProfileList& list) {
        for (Profile& profile : list.all)
            if (profile.id == id)
                profile.name = tidiedName(name);
    });
}

void Profiles::remove(const QString& id) {
    list_.change([=](ProfileList& list) {
        if (list.all.size() > 1)
            list.all.removeIf([&](const Profile& profile) { return profile.id == id; });
    });
}

void Profiles::follow() {
    const QString before = current().id;
    const ProfileList earlier = std::exchange(known_, list_.value());
    QStringList gone;
    for (const Profile& profile : earlier.all)
        if (!known_.has(profile.id))
            gone << profile.id;
    removed_ << gone;
    if (current().id != before)
        emit switched();
    emit changed();
    // Each window does this as it learns of the removal, and so also takes back what it wrote until then.
    for (const QString& id : std::as_const(gone)) {
        storage_.change(
            ProfileList::key, [id](StateRows& rows) { rows.eraseAll(keyOf(id, {})); },
            [id] { eraseFromMigrated(id); });
    }
}

} // namespace shashki
