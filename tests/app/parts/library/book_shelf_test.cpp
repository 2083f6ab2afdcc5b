#include "book/book_file.h"
#include "library/book_shelf.h"
#include "storage/user_folders.h"
#include "support/full_disk.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QDir>
#include <QTest>

using namespace shashki;

class BookShelfTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    Notices notices_;

    QString bookFile(const QString& title) const {
        Book book;
        book.title.en = title;
        const QString path = folder_.filePath(title.left(5) + ".json");
        return writeBook(path, book) ? path : QString();
    }

    static bool loads(BookShelf& shelf, const QString& path) {
        shelf.loadOwnBook(path);
        return QTest::qWaitFor([&] { return !shelf.isBusy(); }, 60'000);
    }

    static QString storedTitle(const QString& name) {
        const auto book = readBook(dataFolder() + "/books/" + name);
        return book ? book->title.en : QString();
    }

private slots:
    void cleanup() { QDir(dataFolder() + "/books").removeRecursively(); }

    void theBookBeforeIsKept() {
        BookShelf shelf(notices_);
        QVERIFY(loads(shelf, bookFile("First")) && loads(shelf, bookFile("Second")));
        QCOMPARE(storedTitle("own.json"), "Second");
        QCOMPARE(storedTitle("earlier-1.json"), "First");
    }

#ifdef Q_OS_UNIX
    void aFailedWriteLeavesTheBookBeforeInPlace() {
        BookShelf shelf(notices_);
        QVERIFY(loads(shelf, bookFile("First")));
        const QString large = bookFile(QString(2'000, 'x'));
        const bool ended = [&] {
            const test::FullDisk disk(1'000);
            return loads(shelf, large);
        }();
        QVERIFY(ended && notices_.waiting().back().kind == Notice::Kind::Problem);
        QCOMPARE(storedTitle("own.json"), "First");
        QCOMPARE(QDir(dataFolder() + "/books").entryList(QDir::Files), QStringList{"own.json"});
    }

    void aBookThatIsNotSavedYetIsNeverDropped_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"deepen", "load", "put away"})
            QTest::newRow(command) << command;
    }

    void aBookThatIsNotSavedYetIsNeverDropped() {
        QFETCH(QString, command);
        BookShelf shelf(notices_);
        QVERIFY(loads(shelf, bookFile("First")));
        const QString title(2'000, 'x');
        const QString unsaved = bookFile(title);
        const QString other = bookFile("Other");
        const Position position = Position::start();
        Book found;
        found.add({.position = position, .moves = {{test::move(position, "c3-d4"), Score(5)}}, .depth = 9});
        const auto run = [&] {
            if (command == "deepen")
                shelf.addToOwnBook(found);
            else if (command == "load")
                shelf.loadOwnBook(other);
            else
                shelf.putOwnBookAway();
            return QTest::qWaitFor([&] { return !shelf.isBusy(); }, 60'000);
        };
        const bool ended = [&] {
            const test::FullDisk disk(1'000);
            return loads(shelf, unsaved) && run();
        }();
        QVERIFY(ended && shelf.books().own && shelf.books().own->title.en == title);
        QCOMPARE(notices_.waiting().back().kind, Notice::Kind::Problem);

        QVERIFY(run());
        QStringList titles;
        for (const QString& name : QDir(dataFolder() + "/books").entryList(QDir::Files))
            titles << storedTitle(name);
        QCOMPARE(titles.count("First"), 1);
        QCOMPARE(titles.count(title), 1);
    }
#endif
};

SHASHKI_TEST(BookShelfTest);

#include "book_shelf_test.moc"
