#pragma once

// Commands for menus and buttons, which follow the language and the settings by themselves.

#include "widgets/language.h"

#include <QAction>
#include <QActionGroup>
#include <QMenu>

namespace shashki {

struct ActionSpec {
    /// The object name, and that of the icon if resources/icons has one.
    QString name;
    Words text;
    QList<QKeySequence> keys;
    /// For a button, where `text` is too long.
    Words shortText;
};

/// `keys`, and what the same keys of the keyboard give under the Russian layout.
QList<QKeySequence> withRussianLayout(const QList<QKeySequence>& keys);

QAction* makeAction(QObject* owner, const ActionSpec& spec, const std::function<void()>& onTriggered);

/// A check mark that shows and changes `setting`.
QAction* makeToggle(QObject* owner, const ActionSpec& spec, Settings& settings, const FlagSetting& setting);

QMenu* makeMenu(QWidget* owner, const Words& title);

/// A submenu that shows and changes `setting`, with a command for each of `choices`.
template <typename Setting>
QMenu* makeValueMenu(QWidget* owner, const Words& title, Settings& settings, const Setting& setting,
                     const std::vector<std::pair<typename Setting::Value, Words>>& choices) {
    QMenu* menu = makeMenu(owner, title);
    auto* group = new QActionGroup(menu);
    for (const auto& choice : choices) {
        const auto value = choice.first;
        const QString name = QLatin1String(setting.key) + '=' + setting.toJson(value).toVariant().toString();
        QAction* action = makeAction(menu, {name, choice.second},
                                     [&settings, setting, value] { settings.set(setting, value); });
        action->setCheckable(true);
        menu->addAction(group->addAction(action));
        settings.watch(setting, action,
                       [action, value](auto chosen) { action->setChecked(chosen == value); });
    }
    return menu;
}

/// The same with `labels` in the order of an enumeration's values.
template <typename Enum, std::size_t Count>
QMenu* makeChoiceMenu(QWidget* owner, const Words& title, Settings& settings,
                      const ChoiceSetting<Enum, Count>& setting, const std::array<Words, Count>& labels) {
    std::vector<std::pair<Enum, Words>> choices;
    choices.reserve(Count);
    for (const Words& label : labels)
        choices.emplace_back(static_cast<Enum>(choices.size()), label);
    return makeValueMenu(owner, title, settings, setting, choices);
}

} // namespace shashki
