#pragma once

#include "platform/random.h"
#include "shell/main_window.h"

#include <QDir>
#include <QEventLoop>
#include <QPointer>
#include <QWindow>

class QFileDialog;

namespace shashki::test {

/// Someone who clicks, drags and types at random in whatever is on top: the window, a dialog or a menu.
/// It finds widgets and commands by looking, so new ones need no entry here.
///
/// It never types into a file dialog, but names a file in its own folder. The button that prints and
/// the commands that take much memory do nothing while it lives.
class RandomUser : public QObject {
public:
    RandomUser(Random& random, const QDir& folder);

    /// Takes up to `steps` steps, also inside nested event loops, and fewer if it quits the program.
    /// Returns how many. With SHASHKI_SOAK_TRACE set, each is printed before it is taken.
    int use(MainWindow& window, int steps);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void tick();
    void step(QWidget& top);
    void stepInWindow();
    void stepInDialog(QWidget& dialog);
    void stepInPopup(QWidget& popup);
    void answer(QFileDialog& dialog);

    void makeMove();
    void chooseCommand();
    void switchPlace();
    void switchVariant();
    void useMouse(QWidget& top);
    void pressAnyKey();
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Presses at the first of `points`, which are in `widget`, and lets go at the last.
    void stroke(QWidget& widget, const QList<QPoint>& points, Qt::MouseButton button = Qt::LeftButton,
                Qt::KeyboardModifiers modifiers = {});

    QWidget& top() const;
    QString anyText();
    QPoint anyPointIn(const QWidget& widget);
    template <typename List>
    auto anyOf(const List& list) {
        return list[random_.below(static_cast<int>(list.size()))];
    }
    void trace(const QString& what) const;

    Random& random_;
    QDir folder_;
    MainWindow* window_ = nullptr;
    QEventLoop loop_;
    int wanted_ = 0;
    int taken_ = 0;
    /// The depth of the event loop in which a step is being taken; 0 between steps.
    int busyLevel_ = 0;
};

} // namespace shashki::test
