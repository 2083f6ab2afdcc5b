#include "cli/options.h"

namespace shashki {
namespace {

std::optional<QString> anyText(const QString& text) {
    return text;
}

} // namespace

void Option::take(const QString& text) const {
    refuseIf(!value.store(text), QString("%1 takes %2, not \"%3\"").arg(name, value.expected, text));
}

Option& Options::flag(const QString& name, bool& target, const QString& help) {
    return add({name, {}, help, {[&target](const QString& /*text*/) { return target = true; }}});
}

Option& Options::text(const QString& name, const QString& valueName, QString& target, const QString& help) {
    return add({name, valueName, help, storeParsed(target, anyText, {}), target});
}

Option& Options::text(const QString& name, const QString& valueName, std::optional<QString>& target,
                      const QString& help) {
    return add({name, valueName, help, storeParsed(target, anyText, {})});
}

Option& Options::texts(const QString& name, const QString& valueName, QStringList& target,
                       const QString& help) {
    const auto store = [&target](const QString& value) {
        target << value;
        return true;
    };
    return add({.name = name, .valueName = valueName, .help = help, .value = {store}, .repeats = true});
}

} // namespace shashki
