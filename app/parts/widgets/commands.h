#pragma once

#include <QAction>
#include <QHash>

#include <functional>

namespace shashki {

/// None is for a command that has only a button.
enum class Menu : std::uint8_t { Game, Edit, View, Engine, Help, None };

/// A row of a table of commands; `{}` is a separator. Texts are marked with QT_TR_NOOP.
struct Command {
    /// The action's object name, and that of the icon if resources/icons has one.
    const char* name = nullptr;
    const char* text = nullptr;
    QList<QKeySequence> keys;
    std::function<void()> run;
    /// For a button, where `text` is too long.
    const char* shortText = nullptr;
};

/// An object's commands, each an action, by name and by menu.
class Commands {
public:
    /// The owner is the actions' parent, and its class is the context of their texts.
    explicit Commands(QObject* owner) : owner_(owner) {}

    void add(Menu menu, std::initializer_list<Command> table);
    /// Actions that were made elsewhere; null is a separator.
    void append(Menu menu, const QList<QAction*>& actions) { menus_[menu] << actions; }

    /// There must be such a command.
    QAction* operator[](const char* name) const;
    QList<QAction*> named(std::initializer_list<const char*> names) const;
    QList<QAction*> in(Menu menu) const { return menus_.value(menu); }

    void enable(std::initializer_list<std::pair<const char*, bool>> table) const;

private:
    QObject* owner_;
    QHash<QByteArray, QAction*> byName_;
    QMap<Menu, QList<QAction*>> menus_;
};

} // namespace shashki
