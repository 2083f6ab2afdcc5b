#include "pdn/tag_values.h"

#include <QStringList>

namespace shashki {

QString playersOf(const Tags& tags) {
    QStringList players{knownValue(tags, "White"), knownValue(tags, "Black")};
    players.removeAll(QString());
    return players.join(QStringLiteral(" – "));
}

QString knownValue(const Tags& tags, std::string_view name) {
    const std::string_view value = tags.value(name);
    if (value.find_first_not_of("?.- ") == std::string_view::npos)
        return {};
    return QString::fromUtf8(value).simplified();
}

} // namespace shashki
