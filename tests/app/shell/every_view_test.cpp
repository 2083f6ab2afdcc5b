#include "open_window.h"
#include "place/painted_list.h"
#include "support/test_registry.h"
#include "widgets/controls.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QDialog>
#include <QHeaderView>
#include <QLayout>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QTabBar>

using namespace shashki;
using test::OpenWindow;

/// Walks through every place, page and dialog in Russian on a small screen, and looks at each control.
class EveryViewTest : public QObject {
    Q_OBJECT

    /// 1024 x 600, less a title bar.
    static constexpr QSize room{1024, 570};

    static QList<QAction*> commandsOf(const QWidget& menu) {
        QList<QAction*> commands;
        for (QAction* action : menu.actions())
            commands << (action->menu() ? commandsOf(*action->menu()) : QList{action});
        return commands;
    }

    static bool isControl(const QWidget* widget) {
        const QWidget* parent = widget->parentWidget();
        // The parts of a field or a list go by its name.
        if (qobject_cast<const QLineEdit*>(parent) || qobject_cast<const QAbstractSpinBox*>(parent) ||
            qobject_cast<const QComboBox*>(parent) || qobject_cast<const QHeaderView*>(widget) ||
            (widget->inherits("QTableCornerButton") && !widget->isEnabled()))
            return false;
        return qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QLineEdit*>(widget) ||
               qobject_cast<const QComboBox*>(widget) || qobject_cast<const QAbstractSpinBox*>(widget) ||
               qobject_cast<const QAbstractItemView*>(widget) || qobject_cast<const QPlainTextEdit*>(widget);
    }

    static QString spokenName(QWidget* widget) {
        for (const QLabel* label : widget->window()->findChildren<QLabel*>())
            if (label->buddy() == widget)
                return label->text();
        // A combo box without a name gives its value instead.
        if (qobject_cast<QComboBox*>(widget))
            return widget->accessibleName();
        return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
    }

    static bool takesKeyboard(const QWidget* widget) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        // The arrows lead through a group of buttons.
        return (widget->focusPolicy() & Qt::TabFocus) != 0 || (button && button->group());
    }

    static bool isScrolled(const QWidget* widget) {
        const QWidget* parent = widget->parentWidget();
        return parent && (qobject_cast<const QAbstractScrollArea*>(parent) || isScrolled(parent));
    }

    static bool isClipped(const QWidget* widget) {
        if (!isScrolled(widget) && !widget->parentWidget()->rect().contains(widget->geometry()))
            return true;
        if (const auto* label = qobject_cast<const QLabel*>(widget); label && !label->text().isEmpty()) {
            return label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                     : label->sizeHint().width() > label->width();
        }
        const auto* tool = qobject_cast<const QToolButton*>(widget);
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        if (!button || (tool && tool->toolButtonStyle() == Qt::ToolButtonIconOnly && !tool->icon().isNull()))
            return false;
        const QSize text = button->fontMetrics().size(Qt::TextShowMnemonic, button->text());
        return text.width() + 4 > button->width() || text.height() > button->height();
    }

    void report(const QWidget* widget, const char* fault) {
        faults_ << QString("%1: %2 “%3” in %4 %5")
                       .arg(where_, widget->metaObject()->className(), widget->property("text").toString(),
                            widget->parentWidget() ? widget->parentWidget()->metaObject()->className() : "",
                            fault);
    }

    void lookAt(QWidget& window) {
        // A change of layout is posted to one parent after another.
        for (int depth = 0; depth < 6; ++depth)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        ++views_;
        if (window.size().boundedTo(room) != window.size())
            report(&window, "is too large");
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible() || widget->objectName() == "announcement" || widget->window() != &window)
                continue;
            if (isControl(widget) && spokenName(widget).isEmpty())
                report(widget, "has no name");
            if (isControl(widget) && !takesKeyboard(widget))
                report(widget, "cannot be reached by keyboard");
            if (isClipped(widget))
                report(widget, "is clipped");
        }
    }

    /// Shows each tab, segment and entry of a list inside `part`, and leaves each chooser on its last.
    void turnPages(QWidget& part) {
        lookAt(*part.window());
        for (const QPointer<QWidget> chooser : part.findChildren<QWidget*>()) {
            auto* tabs = qobject_cast<QTabBar*>(chooser);
            auto* list = qobject_cast<QComboBox*>(chooser);
            auto* segments = qobject_cast<SegmentedChoice*>(chooser);
            if ((!tabs && !list && !segments) || !chooser->isVisible())
                continue;
            const int count = segments ? segments->layout()->count() : chooser->property("count").toInt();
            for (int index = 0; index < count; ++index) {
                if (segments)
                    segments->setCurrent(index);
                else
                    chooser->setProperty("currentIndex", index);
                lookAt(*part.window());
            }
        }
    }

    void lookAtDialog() {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        if (QByteArray(dialog->metaObject()->className()).startsWith("shashki::")) {
            dialog->resize(dialog->size().boundedTo(room));
            turnPages(*dialog);
        }
        dialog->reject();
    }

    void lookAtDialogs(OpenWindow& app) {
        for (QAction* command : commandsOf(*app.window.menuBar())) {
            if (!command->text().endsWith(u'…') || !command->isEnabled() || opened_.contains(command))
                continue;
            opened_ << command;
            where_ = command->objectName();
            // The timer reaches a dialog that runs a loop of its own, too.
            bool seen = false;
            QTimer::singleShot(0, this, [&] {
                lookAtDialog();
                seen = true;
            });
            command->trigger();
            QTRY_VERIFY(seen);
            app.activate();
            lookAt(app.window);
            OpenWindow::press(Qt::Key_Escape);
        }
    }

    /// Presses Enter on a row of the first list in sight. False if there is no such row.
    bool enterRow(OpenWindow& app, int row) {
        const auto lists = app.window.currentPlace().panel().findChildren<PaintedList*>();
        const auto list = std::ranges::find_if(lists, &QWidget::isVisible);
        if (list == lists.end() || row >= (*list)->count())
            return false;
        (*list)->markRow(row);
        // Some rows are headings.
        if ((*list)->selectedRow() < 0)
            (*list)->moveSelection(1);
        QTest::keyClick(*list, Qt::Key_Return);
        lookAtDialog();
        app.activate();
        lookAt(app.window);
        return true;
    }

    void lookBehindLists(OpenWindow& app) {
        constexpr int mostRows = 6;
        for (int row = 0; row < mostRows && enterRow(app, row); ++row) {
            enterRow(app, 0);
            lookAtKeys(app);
            for (int depth = 0; depth < 2; ++depth)
                QTest::keyClick(&app.window, Qt::Key_Escape);
        }
    }

    void lookAtKeys(const OpenWindow& app) {
        QMap<QKeySequence, const QAction*> owners;
        for (const QAction* command : commandsOf(*app.window.menuBar())) {
            for (const QKeySequence& key :
                 command->isEnabled() ? command->shortcuts() : QList<QKeySequence>()) {
                if (owners.value(key, command) != command)
                    faults_ << where_ + ": two commands on " + key.toString();
                owners[key] = command;
            }
            const int key = command->shortcut()[0].key();
            if (key >= Qt::Key_A && key <= Qt::Key_Z && command->shortcuts().size() < 2)
                faults_ << command->objectName() + " has no Russian key";
        }
    }

    void lookAtLetters(QMenu& menu) {
        emit menu.aboutToShow();
        QList<QKeySequence> letters;
        for (const QAction* command : menu.actions()) {
            const QKeySequence letter = QKeySequence::mnemonic(command->text());
            if (!letter.isEmpty() && letters.contains(letter))
                faults_ << menu.title() + ": " + command->text();
            letters << letter;
        }
    }

    QString where_;
    QStringList faults_;
    QList<const QAction*> opened_;
    int views_ = 0;

private slots:
    void init() { OpenWindow::forgetUserFiles(); }

    void everyControlIsNamedReachableAndWhole() {
        OpenWindow app;
        app.choose("language=ru");
        app.window.resize(room);
        QTRY_VERIFY_WITH_TIMEOUT(app.context.shelf.isReady(), 60'000);
        for (int number = 1; app.command(QString("place-%1").arg(number)); ++number) {
            const QString place = QString("place-%1").arg(number);
            app.choose(place);
            where_ = place;
            lookAtKeys(app);
            turnPages(app.window.currentPlace().panel());
            lookBehindLists(app);
            lookAtDialogs(app);
        }
        faults_.removeDuplicates();
        for (const QString& fault : std::as_const(faults_))
            qWarning().noquote() << fault;
        QVERIFY(faults_.isEmpty() && views_ > 30);
    }

    void soAreThoseOfTheCoach() {
        OpenWindow app;
        app.choose("language=ru");
        app.window.resize(room);
        faults_.clear();
        where_ = "coach";
        app.window.showPlace(app.places.training);
        TrainingController& trainer = app.places.training.controller();
        trainer.library().takeWritten(
            test::writeFile(homeFolder() + "/Урок.pdn", "[FEN \"W:Wa1,c1:Ba3\"] 1. a1-b2 1-0"));
        QTRY_VERIFY_WITH_TIMEOUT(trainer.library().coach().chosen() &&
                                     !trainer.library().list(Course::Exercises, Side::White).empty(),
                                 60'000);
        trainer.library().noteAnswersSeen();
        app.choose("coach-page");
        lookAt(app.window);
        lookAtKeys(app);
        for (const char* name : {"new-set", "edit-set", "class-results"}) {
            where_ = name;
            app.choose(name);
            QVERIFY(QApplication::activeModalWidget());
            lookAtDialog();
            app.activate();
        }
        QVERIFY2(faults_.isEmpty(), qPrintable(faults_.join('\n')));
    }

    void noMenuUnderlinesALetterTwice() {
        OpenWindow app;
        faults_.clear();
        for (const char* choice : {"language=en", "language=ru"}) {
            app.choose(choice);
            for (int number = 1; app.command(QString("place-%1").arg(number)); ++number) {
                app.choose(QString("place-%1").arg(number));
                for (const QAction* title : app.window.menuBar()->actions())
                    lookAtLetters(*title->menu());
            }
        }
        QVERIFY2(faults_.isEmpty(), qPrintable(faults_.join('\n')));
    }

    void theFullestPanelsOfPlayFit() {
        OpenWindow app;
        app.choose("language=ru");
        app.window.resize(room);
        faults_.clear();
        where_ = "play";
        app.controller.start({.help = Help::Coach,
                              .start = test::line({}, "c3-d4 d6-c5 b2-c3 f6-g5").position(),
                              .givenName = QString("Очень длинное название ").repeated(20),
                              .twoGames = true});
        test::click(app.board, "e3 f4");
        QTRY_VERIFY_WITH_TIMEOUT(app.controller.warning(), 60'000);
        lookAt(app.window);
        app.controller.resign();
        lookAt(app.window);
        QVERIFY2(faults_.isEmpty(), qPrintable(faults_.join('\n')));
    }
};

SHASHKI_TEST(EveryViewTest);
#include "every_view_test.moc"
