#pragma once

// GameFiles with its tabs, and a user's hands on its widgets.

#include "collection/bases_panel.h"
#include "collection/game_files.h"
#include "pdn/tag_values.h"
#include "support/base_games.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>

namespace shashki::test {

struct FilesBench {
    FilesBench() {
        QFile::remove(myGamesPath());
        QFile file(path);
        if (file.open(QIODevice::WriteOnly))
            file.write("[White \"Яшин\"][Black \"Белов\"][Date \"7.5.1983\"] 1. cd4 dc5 2. bc3 1-0\n"
                       "[White \"Белов\"][Black \"<b>Яшин</b>\"][Date \"1990.\"] 1. cd4 ba5 0-1\n"
                       "[White \"Жуков\"] 1. cd5 *\n"
                       "[White \"Абаев\"][Black \"Белов\"] 1. ab4 1-1\n");
        files.panel().resize(900, 640);
        context.library.setInSight(true);
        files.panel().show();
    }

    template <typename Widget>
    Widget* find(const QString& name = {}) const {
        return files.panel().findChild<Widget*>(name);
    }

    /// The one that is on the screen; closed dialogs linger until they are deleted.
    template <typename Dialog = QDialog>
    Dialog* dialog() const {
        for (Dialog* each : files.panel().findChildren<Dialog*>())
            if (each->isVisible())
                return each;
        return nullptr;
    }

    GameListView& list() const { return *find<GameListView>(); }

    /// The numbers of the listed games, run together.
    QString listed() {
        QString numbers;
        for (const GameList::Entry entry : files.finder().found()->entries)
            numbers += QString::number(entry.row + 1);
        return numbers;
    }

    bool openSample() {
        // Opening waits for the book's names, and under a sanitizer the book takes seconds to read.
        shippedBooks();
        files.openFile(path);
        return QTest::qWaitFor([this] { return listed() == "1234"; });
    }

    void clickRow(int row, Qt::KeyboardModifiers keys = {}) const {
        QTest::mouseClick(list().viewport(), Qt::LeftButton, keys,
                          list().visualRect(list().model()->index(row, 2)).center());
    }

    void openRow(int row) const {
        clickRow(row);
        QTest::keyClick(&list(), Qt::Key_Return);
    }

    void trigger(const QString& name) const {
        auto* action = files.findChild<QAction*>(name);
        (action ? action : find<QAction>(name))->trigger();
    }

    void answer(const QString& name) const { dialog()->findChild<QAbstractButton*>(name)->click(); }

    void chooseFile(const QString& file) const {
        dialog<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit")->setText(file);
        dialog()->accept();
    }

    QString white() const { return knownValue(document.record().tags, "White"); }
    void setWhite(const char* name) {
        document.edit([name](GameRecord& game, NodeId& /*current*/) { game.tags.set("White", name); });
    }

    QString latestNotice() const {
        return context.notices.waiting().isEmpty() ? "" : context.notices.waiting().last().text;
    }

    QTemporaryDir folder;
    QString path = folder.filePath("club.pdn");
    AppContext context;
    GameDocument document;
    GameTabs tabs{document};
    GameFiles files{context, tabs};
    std::unique_ptr<QWidget> panel{&files.panel()};
};

inline QString whitePlayersIn(const QString& path) {
    return whitePlayersOf(*gamesIn(path)).remove('!');
}

} // namespace shashki::test
