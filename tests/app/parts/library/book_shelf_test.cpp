#include "book/book_file.h"
#include "library/book_shelf.h"
#include "storage/user_folders.h"
#include "support/full_disk.h"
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
#endif
};

SHASHKI_TEST(BookShelfTest);

#include "book_shelf_test.moc"
