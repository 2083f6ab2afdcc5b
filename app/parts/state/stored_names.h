#pragma once

#include <QJsonValue>

#include <array>
#include <optional>

namespace shashki {

/// The names under which the values of an enumeration, counted from 0, are stored in files.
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

} // namespace shashki
