#include "shell/focus_keys.h"

#include "place/entry_bar.h"
#include "shell/main_window.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractScrollArea>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QTabBar>

namespace shashki {
namespace {

bool isWorkedBy(const QWidget* control, int key) {
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    const bool upOrDown = key == Qt::Key_Up || key == Qt::Key_Down;
    if (const auto* button = qobject_cast<const QAbstractButton*>(control))
        return key == Qt::Key_Space || (button->group() && sideways);
    if (qobject_cast<const QComboBox*>(control))
        return key == Qt::Key_Space || upOrDown;
    if (qobject_cast<const QTabBar*>(control))
        return sideways;
    return qobject_cast<const QAbstractScrollArea*>(control) && upOrDown;
}

/// It watches the window, to which a key comes when no control has taken it.
class FocusKeys : public QObject {
public:
    explicit FocusKeys(MainWindow& window) : QObject(&window), window_(window) {
        window.installEventFilter(this);
        // A list would take the letters of a move as a search among its entries.
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
            if ((qobject_cast<QComboBox*>(now) || qobject_cast<QAbstractItemView*>(now)) &&
                now->window() == &window_)
                now->installEventFilter(this);
        });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        const auto* press = static_cast<QKeyEvent*>(event);
        if (event->type() == QEvent::KeyPress && beginsMove(*press)) {
            window_.currentPlace().stage().askForTypedMove(press->text());
            return true;
        }
        if (watched != &window_ || (press->modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
            return false;
        const bool taken = event->type() == QEvent::ShortcutOverride
                               ? isWorkedBy(QApplication::focusWidget(), press->key())
                               : actOn(press->key());
        if (taken)
            event->accept();
        return taken;
    }

private:
    bool actOn(int key) const {
        auto* button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
        if (button && (key == Qt::Key_Return || key == Qt::Key_Enter))
            button->click();
        else if (key == Qt::Key_Escape)
            window_.currentPlace().stage().setFocus();
        else
            return false;
        return true;
    }

    MainWindow& window_;
};

} // namespace

void shareKeysWithFocus(MainWindow& window) {
    new FocusKeys(window);
}

} // namespace shashki
