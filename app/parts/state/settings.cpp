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

Settings::Settings(Storage& storage, const QString& path)
    : file_(storage, path,
            {1, [](const QJsonObject& json) { return json; },
             [](const QJsonObject& json) { return std::optional(json); }}),
      values_(file_.value()) {}

void Settings::store(const QString& key, const QJsonValue& value) {
    if (values_.value(key) == value)
        return;
    values_.insert(key, value);
    file_.change([key, value](QJsonObject& stored) { stored.insert(key, value); });
    emit changed(key);
}

} // namespace shashki
