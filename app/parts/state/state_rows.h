#pragma once

#include "codec/fields.h"
#include "storage/database.h"
#include "storage/state_problem.h"

namespace shashki {

/// The rows of the state store, during one transaction. Each is a JSON object under a key such as
/// "player/first/training"; docs/your-data.md lists them.
class StateRows {
public:
    explicit StateRows(Database& database) : database_(database) {}

    /// Those that begin with `prefix`, the one written last first.
    QStringList keys(const QString& prefix) const;
    std::optional<QJsonObject> json(const QString& key) const;
    /// Differs after any change to any row.
    qint64 stamp() const;

    /// Nothing if there is no such row, or one that makes no sense and is now set aside.
    template <HasFields Value>
    std::optional<Value> get(const QString& key) {
        const std::optional<QJsonObject> stored = json(key);
        std::optional<Value> value = stored ? fromJson<Value>(*stored) : std::nullopt;
        if (stored && !value)
            setAside(key);
        return value;
    }

    /// Refuses a value that could not be read back.
    template <HasFields Value>
    void put(const QString& key, const Value& value) {
        if (const QJsonObject written = toJson(value); fromJson<Value>(written))
            putJson(key, written);
        else
            refused << key;
    }

    void putJson(const QString& key, const QJsonObject& json);
    void erase(const QString& key);
    /// All that begin with `prefix`, and any of them that were set aside.
    void eraseAll(const QString& prefix);

    /// The keys that put() has refused, and those that were set aside.
    QStringList refused;
    QStringList damaged;
    /// Whether eraseAll() has been called, so that no copy should keep what it took.
    bool hasPurged = false;

private:
    void setAside(const QString& key);

    Database& database_;
};

/// A new one each time, on any computer.
QString uniqueKey();

} // namespace shashki
