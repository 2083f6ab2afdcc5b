#pragma once

// The user's preferences. Each folder declares the settings that it needs as constants of the kinds
// below; a stored value that does not fit its kind reads as the fallback.

#include "codec/fields.h"
#include "state/storage.h"
#include "storage/user_folders.h"

#include <QObject>

namespace shashki {

struct FlagSetting {
    using Value = bool;
    const char* key;
    bool fallback;

    QJsonValue toJson(bool value) const { return value; }
    bool fromJson(const QJsonValue& json) const { return json.toBool(fallback); }
};

template <typename Enum, std::size_t Count>
struct ChoiceSetting {
    using Value = Enum;
    const char* key;
    Enum fallback;
    StoredNames<Enum, Count> names;

    QJsonValue toJson(Enum value) const { return names.toJson(value); }
    Enum fromJson(const QJsonValue& json) const { return names.fromJson(json).value_or(fallback); }
};

/// A file's path, or none.
struct PathSetting {
    using Value = QString;
    const char* key;

    static QJsonValue toJson(const QString& path) { return toStoredPath(path); }
    static QString fromJson(const QJsonValue& json) { return fromStoredPath(json.toString()); }
};

struct PathsSetting {
    using Value = QStringList;
    const char* key;

    static QJsonValue toJson(const QStringList& paths);
    static QStringList fromJson(const QJsonValue& json);
};

/// Any JSON, for a reader that checks it by itself.
struct JsonSetting {
    using Value = QJsonValue;
    const char* key;

    QJsonValue toJson(const QJsonValue& value) const { return value; }
    QJsonValue fromJson(const QJsonValue& json) const { return json; }
};

/// Writes each setting as it changes, and only that one, so two running copies keep each other's.
class Settings : public QObject {
    Q_OBJECT

public:
    explicit Settings(Storage& storage) : storage_(storage), values_(storage.readSettings()) {}

    template <typename Setting>
    typename Setting::Value get(const Setting& setting) const {
        return setting.fromJson(values_.value(QLatin1String(setting.key)));
    }

    template <typename Setting>
    void set(const Setting& setting, const typename Setting::Value& value) {
        store(QLatin1String(setting.key), setting.toJson(value));
    }

    /// Calls `apply` with the value now, and after each change for as long as `owner` lives.
    template <typename Setting, typename Apply>
    void watch(const Setting& setting, QObject* owner, const Apply& apply) const {
        apply(get(setting));
        connect(this, &Settings::changed, owner, [this, setting, apply](const QString& key) {
            if (key == QLatin1String(setting.key))
                apply(get(setting));
        });
    }

    /// Has its watchers apply the same value again, as what it stands for has changed.
    template <typename Setting>
    void reapply(const Setting& setting) {
        emit changed(QLatin1String(setting.key));
    }

signals:
    void changed(const QString& key);

private:
    void store(const QString& key, const QJsonValue& value);

    Storage& storage_;
    /// Not what another copy has chosen since: a window's look changes only when its user says so.
    QJsonObject values_;
};

} // namespace shashki
