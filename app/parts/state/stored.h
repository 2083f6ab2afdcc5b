#pragma once

// Values that windows share through the state store. A change holds at once, and is made again in the
// transaction to whatever the row holds by then, so windows keep each other's changes.

#include "state/storage.h"

#include <map>

namespace shashki {

/// The part of Stored and StoredRows that does not depend on the value's type.
class StoredValue : public QObject {
    Q_OBJECT

signals:
    void changed();
};

/// The value of one row.
template <HasFields Value>
class Stored : public StoredValue {
public:
    /// It is called on two threads, and so carries copies of what it needs.
    using Change = std::function<void(Value&)>;
    /// What stands while there is no row.
    using Fallback = Value (*)(const StateRows&);

    Stored(Storage& storage, QString key, Fallback fallback = nullptr)
        : storage_(storage), key_(std::move(key)), fallback_(fallback) {
        connect(&storage, &Storage::changedElsewhere, this, [this] {
            if (Value now; value_ && read(now) && now != *value_) {
                value_ = std::move(now);
                emit changed();
            }
        });
    }

    /// Read on first use.
    const Value& value() {
        if (!value_)
            read(value_.emplace());
        return *value_;
    }

    void change(const Change& change) {
        value();
        change(*value_);
        storage_.change(key_, [change, key = key_, fallback = fallback_](StateRows& rows) {
            Value value = valueIn(rows, key, fallback);
            change(value);
            rows.put(key, value);
        });
        emit changed();
    }

private:
    static Value valueIn(StateRows& rows, const QString& key, Fallback fallback) {
        if (std::optional<Value> value = rows.get<Value>(key))
            return *std::move(value);
        return fallback ? fallback(rows) : Value();
    }

    bool read(Value& value) {
        return storage_.read([&](StateRows& rows) { value = valueIn(rows, key_, fallback_); });
    }

    Storage& storage_;
    QString key_;
    Fallback fallback_;
    std::optional<Value> value_;
};

/// The values of all the rows whose keys begin with a prefix, by the rest of their keys.
template <HasFields Value>
class StoredRows : public StoredValue {
public:
    using Values = std::map<QString, Value>;

    StoredRows(Storage& storage, QString prefix) : storage_(storage), prefix_(std::move(prefix)) {
        connect(&storage, &Storage::changedElsewhere, this, [this] {
            if (values_ && std::exchange(values_, std::nullopt) != all())
                emit changed();
        });
    }

    /// Read on first use.
    const Values& all() {
        if (!values_) {
            storage_.read([this, &values = values_.emplace()](StateRows& rows) {
                for (const QString& key : rows.keys(prefix_))
                    if (std::optional<Value> value = rows.get<Value>(key))
                        values.emplace(key.mid(prefix_.size()), *std::move(value));
            });
        }
        return *values_;
    }

    void put(const QString& key, const Value& value) {
        all();
        values_->insert_or_assign(key, value);
        storage_.put(prefix_ + key, value);
        emit changed();
    }

    void erase(const QString& key) {
        all();
        values_->erase(key);
        storage_.erase(prefix_ + key);
        emit changed();
    }

private:
    Storage& storage_;
    QString prefix_;
    std::optional<Values> values_;
};

} // namespace shashki
