#include "widgets/actions.h"

#include "widgets/icons.h"
#include "widgets/keyboard_layout.h"

#include <QEvent>

namespace shashki {
namespace {

/// Where a Latin layout is installed beside the Russian one, Qt matches one press with both spellings
/// of a key, calls that ambiguous, and does nothing.
class TwoLayoutAction : public QAction {
public:
    using QAction::QAction;

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::Shortcut || shortcuts().size() < 2)
            return QAction::event(event);
        trigger();
        return true;
    }
};

} // namespace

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

QAction* makeAction(QObject* owner, const ActionSpec& spec, const std::function<void()>& onTriggered) {
    auto* action = new TwoLayoutAction(owner);
    action->setObjectName(spec.name);
    action->setShortcuts(withRussianLayout(spec.keys));
    action->setIcon(lineIcon(spec.name));
    action->setIconVisibleInMenu(false);
    keepTranslated(action, [action, spec] {
        action->setText(spec.text());
        action->setIconText(spec.shortText ? spec.shortText() : QString());
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(action->text().remove('&') + (key.isEmpty() ? key : " (" + key + ')'));
    });
    QObject::connect(action, &QAction::triggered, owner, onTriggered);
    return action;
}

QAction* makeToggle(QObject* owner, const ActionSpec& spec, Settings& settings, const FlagSetting& setting) {
    QAction* action =
        makeAction(owner, spec, [&settings, setting] { settings.set(setting, !settings.get(setting)); });
    action->setCheckable(true);
    settings.watch(setting, action, [action](bool on) { action->setChecked(on); });
    return action;
}

QMenu* makeMenu(QWidget* owner, const Words& title) {
    auto* menu = new QMenu(owner);
    keepTranslated(menu, [menu, title] { menu->setTitle(title()); });
    return menu;
}

} // namespace shashki
