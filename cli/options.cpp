#include "cli/options.h"

namespace shashki {
namespace {

template <typename Target>
auto storeText(Target& target) {
    return [&target](const QString& value) -> Expected<void, QString> {
        target = value;
        return {};
    };
}

} // namespace

Expected<void, QString> Option::take(const QString& value) const {
    const auto stored = store(value);
    if (stored)
        return {};
    return QString("%1 takes %2, not \"%3\"").arg(name, stored.error(), value);
}

Option& Options::flag(const QString& name, bool& target, const QString& help) {
    return add({name, {}, help, [&target](const QString& /*value*/) -> Expected<void, QString> {
                    target = true;
                    return {};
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
    const auto store = [&target](const QString& value) -> Expected<void, QString> {
        target << value;
        return {};
    };
    return add({.name = name, .valueName = valueName, .help = help, .store = store, .repeats = true});
}

} // namespace shashki
