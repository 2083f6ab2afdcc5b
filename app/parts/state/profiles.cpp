#include "state/profiles.h"

#include "storage/user_folders.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>
#include <QUuid>

namespace shashki {
namespace {

constexpr JsonSetting currentProfileSetting{"profile"};

/// An id names a folder, so it may hold no more than a word.
bool isProfileId(const QString& id) {
    static const QRegularExpression word("\\A[a-z0-9]{1,32}\\z");
    return word.match(id).hasMatch();
}

QJsonObject profilesToJson(const QList<Profile>& profiles) {
    QJsonArray list;
    for (const Profile& profile : profiles)
        list << QJsonObject{{"id", profile.id}, {"name", profile.name}};
    return {{"profiles", list}};
}

/// Nothing if there is no list that makes sense.
std::optional<QList<Profile>> profilesFromJson(const QJsonObject& json) {
    QList<Profile> profiles;
    for (const auto& entry : json[u"profiles"].toArray()) {
        const QJsonObject profile = entry.toObject();
        profiles << Profile{profile[u"id"].toString(), profile[u"name"].toString()};
        if (!isProfileId(profiles.back().id))
            return std::nullopt;
    }
    return profiles.empty() ? std::nullopt : std::optional(profiles);
}

/// With no list to go by, everybody who has a folder is still there, and only the names are lost.
QList<Profile> profilesFromFolders() {
    QList<Profile> profiles{{"first"}};
    for (const QString& id : QDir(dataFolder() + "/profiles").entryList(QDir::Dirs))
        if (isProfileId(id) && id != profiles.front().id)
            profiles << Profile{id, id};
    return profiles;
}

QString tidiedName(const QString& name) {
    return name.simplified().left(Profiles::longestName);
}

} // namespace

QString Profile::shownName() const {
    return name.isEmpty() ? Profiles::tr("You") : name;
}

void listFields(Fields& fields, Profile& profile) {
    fields.required("id", profile.id);
    fields.optional("name", profile.name);
}

Profiles::Profiles(Storage& storage, Settings& settings)
    : settings_(settings), file_(storage, dataFolder() + "/profiles.json",
                                 {1, profilesToJson, profilesFromJson}, profilesFromFolders()),
      all_(file_.value()), currentId_(settings.get(currentProfileSetting).toString()) {
    connect(&file_, &StoredFile::changed, this, &Profiles::follow);
}

const Profile& Profiles::current() const {
    const auto found = std::ranges::find(all_, currentId_, &Profile::id);
    return found == all_.end() ? all_.front() : *found;
}

QString Profiles::pathOf(const Profile& profile, const QString& fileName) {
    return dataFolder() + "/profiles/" + profile.id + '/' + fileName;
}

void Profiles::choose(const QString& id) {
    const QString before = current().id;
    currentId_ = id;
    settings_.set(currentProfileSetting, current().id);
    if (current().id != before)
        emit switched();
}

void Profiles::add(const QString& name) {
    const Profile added{QUuid::createUuid().toString(QUuid::Id128).left(12), tidiedName(name)};
    file_.change([=](QList<Profile>& profiles) { profiles << added; });
    choose(added.id);
}

void Profiles::rename(const QString& id, const QString& name) {
    file_.change([=](QList<Profile>& profiles) {
        for (Profile& profile : profiles)
            if (profile.id == id)
                profile.name = tidiedName(name);
    });
}

void Profiles::remove(const QString& id) {
    file_.change([=](QList<Profile>& profiles) {
        QList<Profile> others = profiles;
        others.removeIf([&](const Profile& profile) { return profile.id == id; });
        if (!others.empty())
            profiles = others;
    });
}

void Profiles::follow() {
    const QString before = current().id;
    all_ = file_.value();
    if (current().id != before)
        emit switched();
    emit changed();
}

} // namespace shashki
