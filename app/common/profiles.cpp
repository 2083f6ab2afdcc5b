#include "profiles.h"

#include "user_folders.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QUuid>

namespace shashki {
namespace {

constexpr int profilesVersion = 1;
constexpr JsonSetting currentProfileSetting{"profile"};

/// Nothing if the content makes no sense. An id names a folder, so it may hold no more than a word.
std::optional<QList<Profile>> profilesFromJson(const QJsonObject& json) {
    static const QRegularExpression word("\\A[a-z0-9]{1,32}\\z");
    if (!json.contains(u"profiles"))
        return QList<Profile>{{"first"}};
    QList<Profile> profiles;
    for (const auto& entry : json[u"profiles"].toArray()) {
        const QJsonObject profile = entry.toObject();
        profiles << Profile{profile[u"id"].toString(), profile[u"name"].toString()};
        if (!word.match(profiles.back().id).hasMatch())
            return std::nullopt;
    }
    return profiles.empty() ? std::nullopt : std::optional(profiles);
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
    const auto stored = profilesFromJson(file_.read());
    if (!stored)
        file_.setAsideAsDamaged();
    all_ = stored.value_or(QList<Profile>{{"first"}});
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
    edit([&](QList<Profile>& profiles) { profiles << added; });
    choose(added.id);
}

void Profiles::rename(const QString& id, const QString& name) {
    edit([&](QList<Profile>& profiles) {
        for (Profile& profile : profiles)
            if (profile.id == id)
                profile.name = tidiedName(name);
    });
}

void Profiles::remove(const QString& id) {
    edit([&](QList<Profile>& profiles) {
        QList<Profile> others = profiles;
        others.removeIf([&](const Profile& profile) { return profile.id == id; });
        if (!others.empty())
            profiles = others;
    });
}

void Profiles::edit(const std::function<void(QList<Profile>&)>& change) {
    const QString before = current().id;
    QList<Profile> edited;
    file_.update([&](QJsonObject& json) {
        // What the file holds now has the changes of other running copies.
        edited = json.contains(u"profiles") ? profilesFromJson(json).value_or(all_) : all_;
        change(edited);
        QJsonArray list;
        for (const Profile& profile : edited)
            list << QJsonObject{{"id", profile.id}, {"name", profile.name}};
        json[u"profiles"] = list;
    });
    if (edited.empty())
        change(all_);
    else
        all_ = edited;
    emit changed();
    if (current().id != before)
        emit switched();
}

} // namespace shashki
