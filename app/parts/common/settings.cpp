#include "common/settings.h"

namespace shashki {

Settings::Settings(const QString& path, SavedFile::Report report)
    : file_(path, 1, std::move(report)), values_(file_.read()) {}

void Settings::store(const QString& key, const QJsonValue& value) {
    if (values_.value(key) == value)
        return;
    values_.insert(key, value);
    unsaved_.insert(key, value);
    const bool saved = file_.update([this](QJsonObject& stored) {
        for (const QString& name : unsaved_.keys())
            stored.insert(name, unsaved_.value(name));
    });
    if (saved)
        unsaved_ = {};
    emit changed(key);
}

} // namespace shashki
