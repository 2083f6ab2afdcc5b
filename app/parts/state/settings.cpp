#include "state/settings.h"

#include <QJsonArray>

namespace shashki {

QJsonValue PathsSetting::toJson(const QStringList& paths) {
    QJsonArray json;
    std::ranges::transform(paths, std::back_inserter(json), PathSetting::toJson);
    return json;
}

QStringList PathsSetting::fromJson(const QJsonValue& json) {
    QStringList paths;
    for (const auto& path : json.toArray())
        paths << PathSetting::fromJson(path);
    paths.removeAll(QString());
    return paths;
}

void Settings::store(const QString& key, const QJsonValue& value) {
    if (values_.value(key) == value)
        return;
    values_.insert(key, value);
    storage_.putSetting(key, value);
    emit changed(key);
}

} // namespace shashki
