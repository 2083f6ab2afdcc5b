#pragma once

// The commands of menus and buttons. Each is declared in one statement, with all that there is to say of it:
//
//     game.add("resign", QT_TR_NOOP("&Resign"), {Qt::CTRL | Qt::Key_R})
//         .enabledIf([this] { return canResign(); })
//         .does([this] { resign(); });

#include "widgets/language.h"

#include <QAction>
#include <QActionGroup>
#include <QMenu>

#include <variant>

namespace shashki {

/// An action that follows the language, and knows when it is possible.
class Command : public QAction {
    Q_OBJECT

public:
    /// A plain text is marked with QT_TR_NOOP, and its context is the class of the command's owner.
    using Text = std::variant<const char*, Words>;
    /// Is asked at each refreshCommands() of the owner.
    using Condition = std::function<bool()>;

    /// `name` is the object name, and that of the icon if resources/icons has one.
    Command(QObject* owner, const QString& name, const Text& text, const QList<QKeySequence>& keys);

    /// For a button, where the text is too long.
    Command& shortly(const Text& text);
    Command& withIcon(const QString& name);
    Command& inGroup(QActionGroup* group);
    Command& enabledIf(Condition condition);
    Command& visibleIf(Condition condition);
    Command& checkedIf(Condition condition);

    /// One of these ends the declaration.
    QAction* does(const std::function<void()>& run);
    /// A check mark that shows and changes `setting`.
    QAction* toggles(Settings& settings, const FlagSetting& setting);

    void refresh();

protected:
    bool event(QEvent* event) override;

private:
    Words wordsOf(const Text& text) const;

    Condition isEnabled_;
    Condition isVisible_;
    Condition isChecked_;
};

/// A command that has only a button.
Command& addCommand(QObject* owner, const QString& name, const Command::Text& text,
                    const QList<QKeySequence>& keys = {});
/// A command at the end of `menu`, which owns it.
Command& addMenuCommand(QMenu* menu, const QString& name, const Command::Text& text,
                        const QList<QKeySequence>& keys = {});

/// Asks the conditions of the commands that `owner` owns.
void refreshCommands(const QObject* owner);

/// Commands in the order in which a menu is to show them.
class CommandList {
public:
    explicit CommandList(QObject* owner) : owner_(owner) {}

    Command& add(const QString& name, const Command::Text& text, const QList<QKeySequence>& keys = {});
    void addSeparator() { actions_ << nullptr; }
    /// Actions that were declared elsewhere.
    void append(const QList<QAction*>& actions) { actions_ << actions; }

    /// Null is a separator.
    const QList<QAction*>& actions() const { return actions_; }

private:
    QObject* owner_;
    QList<QAction*> actions_;
};

/// What one owner has for each menu of the window.
struct MenuCommands {
    explicit MenuCommands(QObject* owner)
        : game(owner), edit(owner), view(owner), engine(owner), help(owner) {}

    CommandList game;
    CommandList edit;
    CommandList view;
    CommandList engine;
    CommandList help;
};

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
        addMenuCommand(menu, name, choice.second)
            .checkedIf([&settings, setting, value] { return settings.get(setting) == value; })
            .inGroup(group)
            .does([&settings, setting, value] { settings.set(setting, value); });
    }
    settings.watch(setting, menu, [menu](auto /*chosen*/) { refreshCommands(menu); });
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
