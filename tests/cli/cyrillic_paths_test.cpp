#include "cli_process.h"
#include "storage/user_folders.h"
#include "support/test_registry.h"

#include <QDir>
#include <QScopeGuard>
#include <QTest>

using namespace shashki;

/// Every test has a Cyrillic HOME. These add the locales that know no Cyrillic, and go through each way
/// in which the program opens a file: Qt's, the standard library's and the system's.
class CyrillicPathsTest : public QObject {
    Q_OBJECT

    static void succeeds(const QStringList& arguments) {
        const test::CliRun run = test::runCli(arguments);
        QVERIFY2(run.status == 0, qPrintable(arguments.join(' ') + ": " + run.err));
    }

private slots:
    void workUnderAnyLocale_data() {
        QTest::addColumn<QByteArray>("lang");
        QTest::addColumn<QByteArray>("all");
        QTest::newRow("LANG=C") << QByteArray("C") << QByteArray();
        QTest::newRow("LC_ALL=C") << QByteArray() << QByteArray("C");
        QTest::newRow("one that is not installed") << QByteArray("ru_RU.CP1251") << QByteArray();
    }

    void workUnderAnyLocale() {
        QFETCH(QByteArray, lang);
        QFETCH(QByteArray, all);
        const QTemporaryDir home(homeFolder() + "/Ёж 象-XXXXXX");
        const auto restore = qScopeGuard([oldHome = qgetenv("SHASHKI_HOME"), oldAll = qgetenv("LC_ALL")] {
            qputenv("SHASHKI_HOME", oldHome);
            qputenv("LC_ALL", oldAll);
        });
        qputenv("SHASHKI_HOME", home.path().toUtf8());
        qputenv("LANG", lang);
        qputenv("LC_ALL", all);
        qunsetenv("LC_CTYPE");

        succeeds({"tables", "build", "--pieces", "2"});
        QVERIFY(QFile::exists(home.filePath("tables/0101.v2.table")));
        succeeds({"tables", "verify", "--pieces", "2"});

        const QString samples = home.filePath("позиции.samples");
        succeeds({"selfplay", "--out", samples, "--samples", "50", "--depth", "1", "--no-tables"});
        QVERIFY(QFileInfo(samples).size() > 0);

        QFile games(home.filePath("партии №1.pdn"));
        QVERIFY(games.open(QIODevice::WriteOnly) && games.write("[White \"Белые\"] 1. cd4 *") > 0 &&
                games.flush());
        const QString copy = home.filePath("копия.pdn");
        succeeds({"pdn", "convert", games.fileName(), copy});
        QCOMPARE(test::runCli({"pdn", "check", copy, "--json"}).last()["tags"].toObject()["White"], "Белые");

        const QString absent = home.filePath("нет.pdn");
        QVERIFY(test::runCli({"pdn", "check", absent}).err.contains(QDir::toNativeSeparators(absent)));
    }
};

SHASHKI_TEST(CyrillicPathsTest);
#include "cyrillic_paths_test.moc"
