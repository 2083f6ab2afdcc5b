#pragma once

// How Fields writes and reads each kind of value.

#include "codec/fields.h"

namespace shashki {

template <typename Value, typename How>
QJsonValue Fields::write(Value& value, const How& how) {
    if constexpr (requires { how.toJson(value); }) {
        return how.toJson(value);
    } else if constexpr (isRecord<Value, How>) {
        Fields fields;
        fields.list(value, how);
        return fields.json_;
    } else if constexpr (requires { storedForm(value); }) {
        return storedForm(value).toJson(value);
    } else if constexpr (requires { value.has_value(); }) {
        return value ? write(*value, how) : QJsonValue::Undefined;
    } else if constexpr (requires { value.values.size(); }) {
        return write(value.values, how);
    } else if constexpr (std::is_same_v<Value, QDate>) {
        return value.toString(Qt::ISODate);
    } else if constexpr (requires { typename Value::period; }) {
        return qint64{value.count()};
    } else if constexpr (std::is_convertible_v<Value, QJsonValue>) {
        return value;
    } else if constexpr (requires { typename Value::mapped_type; }) {
        QJsonObject object;
        for (auto& [name, each] : value) {
            typename Value::key_type key = name;
            object.insert(write(key, Within()).toVariant().toString(), write(each, how));
        }
        return object;
    } else {
        QJsonArray array;
        for (typename Value::value_type each : value)
            array << write(each, how);
        return array;
    }
}

template <typename Value, typename How>
bool Fields::read(const QJsonValue& json, Value& value, const How& how) {
    if constexpr (requires { how.toJson(value); }) {
        auto result = how.fromJson(json);
        if (!result)
            return false;
        value = *std::move(result);
        return true;
    } else if constexpr (isRecord<Value, How>) {
        Fields fields(json.toObject());
        fields.list(value, how);
        return json.isObject() && fields.isSound_;
    } else if constexpr (requires { storedForm(value); }) {
        return read(json, value, storedForm(value));
    } else if constexpr (requires { value.has_value(); }) {
        return read(json, value.emplace(), how);
    } else if constexpr (requires { value.values.size(); }) {
        return read(json, value.values, how);
    } else if constexpr (std::ranges::range<Value> && !std::is_convertible_v<Value, QJsonValue>) {
        return readContainer(json, value, how);
    } else {
        return readPlain(json, value, how);
    }
}

template <typename Value, typename How>
bool Fields::readContainer(const QJsonValue& json, Value& value, const How& how) {
    bool isSound = true;
    value = {};
    if constexpr (requires { typename Value::mapped_type; }) {
        const QJsonObject object = json.toObject();
        for (auto each = object.begin(); isSound && each != object.end(); ++each) {
            typename Value::key_type key{};
            const QJsonValue name =
                std::is_integral_v<decltype(key)> ? each.key().toInt() : QJsonValue(each.key());
            isSound = read(name, key, Within()) && read(each.value(), value[key], how);
        }
        return isSound && json.isObject();
    } else {
        const QJsonArray array = json.toArray();
        constexpr bool grows = requires {
            value.clear();
        };
        for (qsizetype index = 0; isSound && index < (grows ? array.size() : std::ssize(value)); ++index) {
            typename Value::value_type each{};
            isSound = read(array.at(index), each, how);
            if constexpr (grows)
                value.push_back(std::move(each));
            else
                value[index] = std::move(each);
        }
        return isSound && json.isArray();
    }
}

template <typename Value>
bool Fields::readPlain(const QJsonValue& json, Value& value, const Within& bounds) {
    if constexpr (std::is_same_v<Value, QDate>) {
        value = QDate::fromString(json.toString(), Qt::ISODate);
        return value.isValid() || json == "";
    } else if constexpr (requires { typename Value::period; } ||
                         (std::is_integral_v<Value> && !std::is_same_v<Value, bool>)) {
        const qint64 number = json.toInteger(bounds.least - 1);
        value = static_cast<Value>(number);
        return number >= bounds.least && number <= bounds.most;
    } else if constexpr (std::is_same_v<Value, QJsonObject>) {
        value = json.toObject();
        return json.isObject();
    } else {
        value = json.toVariant().value<Value>();
        return json.type() == QJsonValue(value).type();
    }
}

} // namespace shashki
