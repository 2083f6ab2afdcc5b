#pragma once

// JSON for a record whose fields are listed once, for both writing and reading:
//
//     void listFields(Fields& fields, Pupil& pupil) {
//         fields.required("name", pupil.name);
//         fields.optional("level", pupil.level, Within{1, 10});
//     }
//
// A field may be a flag, number, string, date, duration or record, or an optional, list or map of those. Any
// other needs a *form*, with a toJson() and a fromJson(): one that is passed, or else its type's
// storedForm().

#include <QDate>
#include <QJsonArray>
#include <QJsonObject>

#include <array>
#include <limits>
#include <optional>

namespace shashki {

/// Made of two functions. The second gives nothing for what makes no sense.
template <typename Write, typename Read>
struct Form {
    Write toJson;
    Read fromJson;
};
template <typename Write, typename Read>
Form(Write, Read) -> Form<Write, Read>;

/// The form of an enumeration whose values count from 0.
template <typename Enum, std::size_t Count>
struct StoredNames {
    std::array<const char*, Count> names;

    QJsonValue toJson(Enum value) const { return QLatin1String(names[static_cast<std::size_t>(value)]); }

    std::optional<Enum> fromJson(const QJsonValue& json) const {
        for (std::size_t index = 0; index < Count; ++index)
            if (json.toString() == QLatin1String(names[index]))
                return static_cast<Enum>(index);
        return std::nullopt;
    }
};

/// Bounds for a whole number, or for the count of a duration.
struct Within {
    qint64 least = std::numeric_limits<int>::min();
    qint64 most = std::numeric_limits<int>::max();
};
/// For a count, with room to count on.
inline constexpr Within anyCount{0, std::numeric_limits<int>::max() / 2};

/// Writes or reads one JSON object. Once a field has made no sense, no more are read.
class Fields {
public:
    Fields() = default;
    explicit Fields(QJsonObject json) : json_(std::move(json)), isReading_(true) {}

    /// In place of a form, `how` may be bounds, or a function that lists the fields of a record. For a
    /// container it applies to the elements.
    template <typename Value, typename How = Within>
    void required(const char* key, Value& value, const How& how = {}) {
        if (!isReading_)
            json_.insert(QLatin1String(key), write(value, how));
        else if (isSound_)
            isSound_ = read(json_.value(QLatin1String(key)), value, how);
    }

    /// Where the key is missing, the value stays as it is.
    template <typename Value, typename How = Within>
    void optional(const char* key, Value& value, const How& how = {}) {
        if (!isReading_ || json_.contains(QLatin1String(key)))
            required(key, value, how);
    }

    /// For a rule between fields.
    void check(bool holds) { isSound_ &= holds || !isReading_; }
    /// Whether this is a reading in which all has made sense so far, so that the rest can be derived.
    bool hasRead() const { return isReading_ && isSound_; }
    bool isSound() const { return isSound_; }

    template <typename Value, typename How>
    static QJsonValue write(Value& value, const How& how);
    template <typename Value, typename How>
    static bool read(const QJsonValue& json, Value& value, const How& how);

private:
    template <typename Value, typename How>
    static constexpr bool isRecord = std::is_invocable_v<const How&, Fields&, Value&> ||
                                     requires(Fields& fields, Value& value) {
        listFields(fields, value);
    };

    template <typename Value, typename How>
    void list(Value& value, const How& how) {
        if constexpr (std::is_invocable_v<const How&, Fields&, Value&>)
            how(*this, value);
        else
            listFields(*this, value);
    }

    template <typename Value, typename How>
    static bool readContainer(const QJsonValue& json, Value& value, const How& how);
    template <typename Value>
    static bool readPlain(const QJsonValue& json, Value& value, const Within& bounds);

    QJsonObject json_;
    bool isReading_ = false;
    bool isSound_ = true;
};

template <typename Record>
concept HasFields = requires(Fields& fields, Record& record) {
    listFields(fields, record);
};

template <HasFields Record>
QJsonObject toJson(Record record) {
    return Fields::write(record, Within()).toObject();
}

/// Nothing unless every field makes sense.
template <HasFields Record>
std::optional<Record> fromJson(const QJsonValue& json) {
    auto record = Record();
    return Fields::read(json, record, Within()) ? std::optional(std::move(record)) : std::nullopt;
}

} // namespace shashki

#include "codec/field_values.h"
