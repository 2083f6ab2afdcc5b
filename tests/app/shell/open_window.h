#pragma once

#include "migration/migration.h"
#include "play/play_place.h"
#include "shell/main_window.h"
#include "storage/user_folders.h"
#include "support/board_hands.h"
#include "support/kept_state.h"
#include "support/positions.h"
#include "support/whole_files.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QMenuBar>

namespace shashki::test {

/// The program as a user starts it, with a computer that does not pause before its moves.
struct OpenWindow {
    /// Makes the next start a first one.
    static void forgetUserFiles() { forgetState(); }

    OpenWindow() {
        migration.tell(context.notices);
        controller.computer().setPause({});
        window.show();
        activate();
    }

    void activate() {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    void startTwoPeople(const QString& fen) {
        controller.start({.mode = PlayMode::TwoPeople, .start = line(fen).start()});
    }

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    /// Into the field that / opens.
    static void typeMove(const QString& text) {
        press(Qt::Key_Slash);
        QTest::keyClicks(QApplication::focusWidget(), text);
        press(Qt::Key_Return);
    }

    /// Clicks the button that shows `text`, in the window or in a dialog over it.
    void clickButton(const QString& text) const {
        for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
            // Later versions of Qt drop a command's ellipsis from its button.
            if (button->isVisible() && (button->text() == text || button->text() + u'…' == text)) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
        QFAIL(qPrintable("no button: " + text));
    }

    /// A command of the menus as they stand, or else any other of the window's.
    QAction* command(const QString& name) const {
        for (const QMenu* menu : window.menuBar()->findChildren<QMenu*>())
            for (QAction* action : menu->actions())
                if (action->objectName() == name)
                    return action;
        return window.findChild<QAction*>(name);
    }

    void choose(const QString& actionName) const {
        QVERIFY2(command(actionName), qPrintable(actionName));
        command(actionName)->trigger();
    }

    /// Whether a label that can be seen contains `text`.
    bool says(const QString& text) const {
        return std::ranges::any_of(window.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().remove(u'\u2060').contains(text);
        });
    }

    /// The moves as the list shows them.
    QString moves() const {
        QStringList texts;
        for (const TreeWord& word : play.panel().moves().words())
            if (word.isMove() || word.text == "…")
                texts << word.text;
        return texts.join(' ');
    }

    Migration migration = migrateOldFiles();
    AppContext context;
    MainWindow window{context};
    Places& places = window.places();
    PlayPlace& play = places.play;
    PlayController& controller = play.controller();
    BoardWidget& board = play.stage().board();
};

} // namespace shashki::test
