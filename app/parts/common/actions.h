#pragma once

// Commands for menus and buttons, which follow the language and the settings by themselves.

#include "common/language.h"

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

/// A submenu that shows and changes `setting`. `labels` are in the order of its values.
template <typename Enum, std::size_t Count>
QMenu* makeChoiceMenu(QWidget* owner, const Words& title, Settings& settings,
                      const ChoiceSetting<Enum, Count>& setting, const std::array<Words, Count>& labels) {
    QMenu* menu = makeMenu(owner, title);
    auto* group = new QActionGroup(menu);
    for (std::size_t index = 0; index < Count; ++index) {
        const auto value = static_cast<Enum>(index);
        const QString name = QLatin1String(setting.key) + '=' + setting.toJson(value).toString();
        QAction* action = makeAction(menu, {name, labels[index]},
                                     [&settings, setting, value] { settings.set(setting, value); });
        action->setCheckable(true);
        menu->addAction(group->addAction(action));
        settings.watch(setting, action,
                       [action, value](Enum chosen) { action->setChecked(chosen == value); });
    }
    return menu;
}

} // namespace shashki
