#include "common/profiles.h"

#include "storage/user_folders.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>
#include <QUuid>

namespace shashki {
namespace {

constexpr int profilesVersion = 1;
constexpr JsonSetting currentProfileSetting{"profile"};

/// An id names a folder, so it may hold no more than a word.
bool isProfileId(const QString& id) {
    static const QRegularExpression word("\\A[a-z0-9]{1,32}\\z");
    return word.match(id).hasMatch();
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

Profiles::Profiles(Settings& settings, SavedFile::Report report)
    : settings_(settings), file_(dataFolder() + "/profiles.json", profilesVersion, std::move(report)),
      currentId_(settings.get(currentProfileSetting).toString()) {
    const QJsonObject json = file_.read();
    const auto stored = profilesFromJson(json);
    if (!stored && !json.isEmpty())
        file_.setAsideAsDamaged();
    all_ = stored ? *stored : profilesFromFolders();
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
    edit([=](QList<Profile>& profiles) { profiles << added; });
    choose(added.id);
}

void Profiles::rename(const QString& id, const QString& name) {
    edit([=](QList<Profile>& profiles) {
        for (Profile& profile : profiles)
            if (profile.id == id)
                profile.name = tidiedName(name);
    });
}

void Profiles::remove(const QString& id) {
    edit([=](QList<Profile>& profiles) {
        QList<Profile> others = profiles;
        others.removeIf([&](const Profile& profile) { return profile.id == id; });
        if (!others.empty())
            profiles = others;
    });
}

void Profiles::edit(const Change& change) {
    const QString before = current().id;
    change(all_);
    unsaved_.push_back(change);
    const bool saved = file_.update([this](QJsonObject& json) {
        // What the file holds now has the changes of other running copies.
        if (const auto stored = profilesFromJson(json)) {
            all_ = *stored;
            for (const Change& each : unsaved_)
                each(all_);
        }
        QJsonArray list;
        for (const Profile& profile : std::as_const(all_))
            list << QJsonObject{{"id", profile.id}, {"name", profile.name}};
        json[u"profiles"] = list;
    });
    if (saved)
        unsaved_.clear();
    emit changed();
    if (current().id != before)
        emit switched();
}

} // namespace shashki
