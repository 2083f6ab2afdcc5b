#include "cli/options.h"

namespace shashki {
namespace {

template <typename Target>
auto storeText(Target& target) {
    return [&target](const QString& value) -> std::optional<QString> {
        target = value;
        return std::nullopt;
    };
}

} // namespace

std::optional<QString> Option::take(const QString& value) const {
    const std::optional<QString> expected = store(value);
    if (!expected)
        return std::nullopt;
    return QString("%1 takes %2, not \"%3\"").arg(name, *expected, value);
}

Option& Options::flag(const QString& name, bool& target, const QString& help) {
    return add({name, {}, help, [&target](const QString& /*value*/) -> std::optional<QString> {
                    target = true;
                    return std::nullopt;
                }});
}

Option& Options::text(const QString& name, const QString& valueName, QString& target, const QString& help) {
    return add({name, valueName, help, storeText(target), target});
}

Option& Options::text(const QString& name, const QString& valueName, std::optional<QString>& target,
                      const QString& help) {
    return add({name, valueName, help, storeText(target)});
}

Option& Options::texts(const QString& name, const QString& valueName, QStringList& target,
                       const QString& help) {
    const auto store = [&target](const QString& value) -> std::optional<QString> {
        target << value;
        return std::nullopt;
    };
    return add({.name = name, .valueName = valueName, .help = help, .store = store, .repeats = true});
}

} // namespace shashki
