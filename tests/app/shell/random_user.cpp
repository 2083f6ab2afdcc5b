#include "random_user.h"

#include "lines/engine_settings.h"
#include "place/stage.h"
#include "rules/fen.h"
#include "rules/move_generator.h"
#include "support/junk_text.h"
#include "support/positions.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QScopedValueRollback>
#include <QTest>
#include <QThread>
#include <QTimer>
#include <QWheelEvent>

#include <iostream>

namespace shashki::test {
namespace {

QString labelOf(const QObject& object) {
    return QString(object.metaObject()->className()) + ' ' + object.objectName() + ' ' +
           object.property("text").toString().left(40);
}

void collectCommands(const QList<QAction*>& entries, QList<QAction*>& commands) {
    for (QAction* entry : entries) {
        if (!entry->isVisible() || !entry->isEnabled() || entry->isSeparator())
            continue;
        if (entry->menu())
            collectCommands(entry->menu()->actions(), commands);
        else
            commands << entry;
    }
}

bool takesInput(const QWidget& widget) {
    return widget.focusPolicy() != Qt::NoFocus || widget.focusProxy() || widget.inherits("QAbstractButton");
}

QList<QWidget*> widgetsInSight(QWidget& top, bool onlyControls) {
    QList<QWidget*> widgets = top.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) {
        return widget->window() != &top || !widget->isEnabled() || widget->visibleRegion().isEmpty() ||
               (onlyControls && !takesInput(*widget));
    });
    return widgets << &top;
}

void spareMemory(const MainWindow& window) {
    constexpr int mostMegabytes = 128;
    QList<QAction*> commands;
    collectCommands(window.menuBar()->actions(), commands);
    for (QAction* command : commands) {
        const QStringList setting = command->objectName().split('=');
        if (setting.front() == hashSetting.key && setting.back().toInt() > mostMegabytes)
            command->blockSignals(true);
    }
}

} // namespace

RandomUser::RandomUser(Random& random, const QDir& folder) : random_(random), folder_(folder) {
    qApp->installEventFilter(this);
}

int RandomUser::use(MainWindow& window, int steps) {
    window_ = &window;
    wanted_ = steps;
    taken_ = 0;
    // A timer does not fire again while its own slot runs, as it would in the loop of a modal dialog.
    QTimer pulse;
    connect(
        &pulse, &QTimer::timeout, &pulse, [this] { tick(); }, Qt::QueuedConnection);
    pulse.start(std::chrono::milliseconds(4));
    loop_.exec();
    return taken_;
}

bool RandomUser::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Polish && watched->objectName() == "to-printer")
        watched->blockSignals(true);
    return false;
}

void RandomUser::tick() {
    const int level = QThread::currentThread()->loopLevel();
    if (level <= busyLevel_)
        return;
    const bool nested = busyLevel_ > 0;
    const QScopedValueRollback busy(busyLevel_, level);
    if (taken_ < wanted_ && window_->isVisible()) {
        ++taken_;
        step(top());
    } else if (nested) {
        top().close();
    } else {
        loop_.quit();
    }
}

QWidget& RandomUser::top() const {
    for (QWidget* widget : {QApplication::activePopupWidget(), QApplication::activeModalWidget()})
        if (widget)
            return *widget;
    return *window_;
}

void RandomUser::step(QWidget& top) {
    spareMemory(*window_);
    if (top.windowType() == Qt::Popup) {
        stepInPopup(top);
    } else if (auto* files = qobject_cast<QFileDialog*>(&top)) {
        answer(*files);
    } else if (!top.isActiveWindow()) {
        trace("activate " + labelOf(top));
        top.activateWindow();
    } else if (&top == window_) {
        stepInWindow();
    } else {
        stepInDialog(top);
    }
}

void RandomUser::stepInWindow() {
    const int roll = random_.below(100);
    if (roll < 28) {
        makeMove();
    } else if (roll < 60) {
        useMouse(*window_);
    } else if (roll < 76) {
        chooseCommand();
    } else if (roll < 88) {
        pressAnyKey();
    } else if (roll < 91) {
        type(anyText());
    } else if (roll < 93) {
        QGuiApplication::clipboard()->setText(anyText());
        trace("copy " + QGuiApplication::clipboard()->text());
        press(Qt::Key_V, Qt::ControlModifier);
    } else if (roll < 95) {
        switchVariant();
    } else if (roll < 99) {
        switchPlace();
    } else {
        trace("resize");
        window_->resize(600 + random_.below(800), 400 + random_.below(500));
    }
}

void RandomUser::stepInDialog(QWidget& dialog) {
    const int roll = random_.below(100);
    if (roll < 50)
        useMouse(dialog);
    else if (roll < 62)
        pressAnyKey();
    else if (roll < 72)
        type(anyText());
    else
        press(roll < 90 ? Qt::Key_Return : Qt::Key_Escape);
}

void RandomUser::stepInPopup(QWidget& popup) {
    if (random_.chance(0.6)) {
        trace("click in " + labelOf(popup));
        stroke(popup, {anyPointIn(popup)});
    } else {
        press(anyOf(std::array{Qt::Key_Down, Qt::Key_Right, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Escape}));
    }
}

void RandomUser::answer(QFileDialog& dialog) {
    QStringList names = folder_.entryList(QDir::Files);
    if (dialog.acceptMode() == QFileDialog::AcceptSave)
        names = {"новый", QString::number(random_.below(5)), "absent/file"};
    const QString name = anyOf(names);
    trace("answer " + name);
    if (random_.chance(0.25)) {
        dialog.reject();
        return;
    }
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(folder_.filePath(name));
    static_cast<QDialog&>(dialog).accept();
}

void RandomUser::makeMove() {
    const QPointer<BoardWidget> board = &window_->currentPlace().stage().board();
    const std::vector<Route> routes = legalRoutes(board->position());
    if (routes.empty())
        return;
    const Route route = anyOf(routes);
    const QString text = QString::fromStdString(routeText(route));
    trace("move " + text);
    QList<QPoint> points;
    for (const Square square : pathOf(route))
        points << board->boardGeometry().centreOf(square).toPoint();
    if (random_.chance(0.1)) {
        type('/' + text + '\r');
    } else if (random_.chance(0.4)) {
        stroke(*board, points);
    } else {
        for (const QPoint point : points)
            stroke(*board, {point});
    }
}

void RandomUser::chooseCommand() {
    QList<QAction*> commands;
    collectCommands(window_->menuBar()->actions(), commands);
    // Choices of a setting are most of the entries, and each changes little.
    if (random_.chance(0.85))
        commands.removeIf([](const QAction* command) { return command->objectName().contains('='); });
    QAction* command = anyOf(commands);
    trace("choose " + labelOf(*command));
    command->trigger();
}

void RandomUser::switchPlace() {
    const auto* switcher = window_->findChild<QWidget*>("places");
    QWidget* segment = anyOf(switcher->findChildren<QWidget*>());
    trace("switch to " + labelOf(*segment));
    stroke(*segment, {segment->rect().center()});
}

void RandomUser::switchVariant() {
    QAction* variant = anyOf(window_->currentPlace().stage().badge().menu()->actions());
    trace("choose " + labelOf(*variant));
    variant->trigger();
}

void RandomUser::useMouse(QWidget& top) {
    const QPointer<QWidget> widget = anyOf(widgetsInSight(top, random_.chance(0.8)));
    const QPoint point = anyPointIn(*widget);
    const int roll = random_.below(100);
    trace(QString("mouse %1 on %2").arg(roll).arg(labelOf(*widget)));
    if (roll < 70) {
        stroke(*widget, {point});
    } else if (roll < 78) {
        QTest::mouseDClick(top.windowHandle(), Qt::LeftButton, {}, widget->mapTo(&top, point));
    } else if (roll < 86) {
        stroke(*widget, {point, anyPointIn(*widget), anyPointIn(*widget)});
    } else if (roll < 94) {
        stroke(*widget, {point, random_.chance(0.5) ? point : anyPointIn(*widget)}, Qt::RightButton,
               random_.chance(0.5) ? Qt::ShiftModifier : Qt::NoModifier);
    } else {
        QWheelEvent turn(point, widget->mapToGlobal(point), {}, {0, random_.chance(0.5) ? 120 : -120},
                         Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(widget, &turn);
    }
}

void RandomUser::stroke(QWidget& widget, const QList<QPoint>& points, Qt::MouseButton button,
                        Qt::KeyboardModifiers modifiers) {
    // Events go through the window system, so that focus, grabs and modality work as on a screen.
    const QPointer<QWindow> window = widget.window()->windowHandle();
    const QPoint offset = widget.mapTo(widget.window(), QPoint());
    QTest::mousePress(window, button, modifiers, offset + points.front());
    for (const QPoint point : points.mid(1))
        if (window)
            QTest::mouseMove(window, offset + point);
    if (window)
        QTest::mouseRelease(window, button, modifiers, offset + points.back());
}

void RandomUser::pressAnyKey() {
    constexpr std::array keys{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down,     Qt::Key_Home,
                              Qt::Key_End,    Qt::Key_PageUp, Qt::Key_Return, Qt::Key_Escape,   Qt::Key_Space,
                              Qt::Key_Delete, Qt::Key_Tab,    Qt::Key_Tab,    Qt::Key_Backspace};
    constexpr std::array modifiers{Qt::NoModifier, Qt::ControlModifier, Qt::ShiftModifier, Qt::AltModifier};
    if (random_.chance(0.7))
        press(anyOf(keys));
    else
        press(static_cast<Qt::Key>(Qt::Key_A + random_.below(26)), anyOf(modifiers));
}

void RandomUser::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    trace("press " + QKeySequence(modifiers | key).toString());
    const QPointer<QWindow> window = top().windowHandle();
    const QString text = QChar::fromLatin1(QTest::keyToAscii(key));
    for (const bool down : {true, false})
        if (window)
            QTest::simulateEvent(window, down, key, modifiers, text, false);
}

void RandomUser::type(const QString& text) {
    trace("type " + text);
    const QPointer<QWidget> target = &top();
    for (const QChar letter : text.left(40)) {
        const int key = letter == '\r' ? int{Qt::Key_Return} : letter.toUpper().unicode();
        for (const bool down : {true, false})
            if (target == &top())
                QTest::simulateEvent(target->windowHandle(), down, key, {}, letter, false);
    }
}

QString RandomUser::anyText() {
    const Line game = randomGame(random_, 1 + random_.below(60));
    QString moves;
    for (const std::string& move : moveTexts(game.start(), game.moves()))
        moves += QString::fromStdString(move) + ' ';
    const std::array<QString, 7> texts{moves,
                                       fen(game.position()),
                                       fen(randomPosition(random_, 3)),
                                       QString::number(random_.below(3000)),
                                       "<b>Дамка</b> & {простая} \"%1\" \\",
                                       "1983.12.07",
                                       "е"};
    const QString text = anyOf(texts);
    return random_.chance(0.3) ? QString::fromStdString(garbled(text.toStdString(), random_)) : text;
}

/// QTest takes the origin for "the middle", which is as good.
QPoint RandomUser::anyPointIn(const QWidget& widget) {
    const int x = random_.below(std::max(1, widget.width()));
    return {x, random_.below(std::max(1, widget.height()))};
}

void RandomUser::trace(const QString& what) const {
    if (qEnvironmentVariableIsSet("SHASHKI_SOAK_TRACE"))
        std::cerr << taken_ << ' ' << what.toStdString() << '\n';
}

} // namespace shashki::test
