#include "widgets/commands.h"

#include "widgets/icons.h"
#include "widgets/keyboard_layout.h"

#include <QCoreApplication>

namespace shashki {
namespace {

/// `keys`, and what the same keys of the keyboard give under the Russian layout.
QList<QKeySequence> withRussianLayout(const QList<QKeySequence>& keys) {
    QList<QKeySequence> all = keys;
    for (const QKeySequence& sequence : keys) {
        if (sequence.count() != 1 || sequence[0].key() > Qt::Key_AsciiTilde)
            continue;
        if (const qsizetype index = latinKeys.indexOf(QChar(static_cast<int>(sequence[0].key()))); index >= 0)
            all << QKeyCombination(sequence[0].keyboardModifiers(),
                                   static_cast<Qt::Key>(russianKeys[index].unicode()));
    }
    return all;
}

} // namespace

Command::Command(QObject* owner, const QString& name, const Text& text, const QList<QKeySequence>& keys)
    : QAction(owner) {
    setObjectName(name);
    setShortcuts(withRussianLayout(keys));
    setIcon(lineIcon(name));
    setIconVisibleInMenu(false);
    keepTranslated(this, [this, words = wordsOf(text)] {
        setText(words());
        const QString key = shortcut().toString(QKeySequence::NativeText);
        setToolTip(words().remove('&') + (key.isEmpty() ? key : " (" + key + ')'));
    });
}

Words Command::wordsOf(const Text& text) const {
    if (const Words* words = std::get_if<Words>(&text))
        return *words;
    return [context = parent()->metaObject()->className(), source = std::get<const char*>(text)] {
        return QCoreApplication::translate(context, source);
    };
}

Command& Command::shortly(const Text& text) {
    keepTranslated(this, [this, words = wordsOf(text)] { setIconText(words()); });
    return *this;
}

Command& Command::withIcon(const QString& name) {
    setIcon(lineIcon(name));
    return *this;
}

Command& Command::inGroup(QActionGroup* group) {
    setActionGroup(group);
    return *this;
}

Command& Command::enabledIf(Condition condition) {
    isEnabled_ = std::move(condition);
    return *this;
}

Command& Command::visibleIf(Condition condition) {
    isVisible_ = std::move(condition);
    return *this;
}

Command& Command::checkedIf(Condition condition) {
    setCheckable(true);
    isChecked_ = std::move(condition);
    return *this;
}

QAction* Command::does(const std::function<void()>& run) {
    connect(this, &QAction::triggered, parent(), run);
    return this;
}

QAction* Command::toggles(Settings& settings, const FlagSetting& setting) {
    setCheckable(true);
    settings.watch(setting, this, [this](bool on) { setChecked(on); });
    return does([&settings, setting] { settings.set(setting, !settings.get(setting)); });
}

void Command::refresh() {
    if (isEnabled_)
        setEnabled(isEnabled_());
    if (isVisible_)
        setVisible(isVisible_());
    if (isChecked_)
        setChecked(isChecked_());
}

/// Where a Latin layout is installed beside the Russian one, Qt matches one press with both spellings
/// of a key, calls that ambiguous, and does nothing.
bool Command::event(QEvent* event) {
    if (event->type() != QEvent::Shortcut || shortcuts().size() < 2)
        return QAction::event(event);
    trigger();
    return true;
}

Command& addCommand(QObject* owner, const QString& name, const Command::Text& text,
                    const QList<QKeySequence>& keys) {
    return *new Command(owner, name, text, keys);
}

Command& addMenuCommand(QMenu* menu, const QString& name, const Command::Text& text,
                        const QList<QKeySequence>& keys) {
    Command& command = addCommand(menu, name, text, keys);
    menu->addAction(&command);
    return command;
}

void refreshCommands(const QObject* owner) {
    for (Command* command : owner->findChildren<Command*>(Qt::FindDirectChildrenOnly))
        command->refresh();
}

Command& CommandList::add(const QString& name, const Command::Text& text, const QList<QKeySequence>& keys) {
    Command& command = addCommand(owner_, name, text, keys);
    actions_ << &command;
    return command;
}

QMenu* makeMenu(QWidget* owner, const Words& title) {
    auto* menu = new QMenu(owner);
    keepTranslated(menu, [menu, title] { menu->setTitle(title()); });
    return menu;
}

} // namespace shashki
