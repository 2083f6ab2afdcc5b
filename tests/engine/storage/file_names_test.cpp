#include "storage/file_names.h"
#include "storage/whole_file.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QTemporaryDir>
#include <QTest>

using namespace shashki;

class FileNamesTest : public QObject {
    Q_OBJECT

private slots:
    void theDevicesOfWindowsAreKnownInEveryDisguise() {
        for (const char* path : {"CON", "nul", "C:/games/Aux.pdn", R"(C:\games\prn.pdn.bak)", "C:NUL",
                                 "com1 .txt", "LPT²", "con.", "NUL:", "CONOUT$"})
            QVERIFY2(isDeviceName(path), path);
        for (const char* path :
             {"", "console.pdn", "my con.pdn", "a.nul", "COM10", "COM", "nul.d/game.pdn", "кон.pdn"})
            QVERIFY2(!isDeviceName(path), path);
    }

    void onlyWindowsRefusesThem() {
        const QTemporaryDir folder;
        const auto written = writeWholeFile(folder.filePath("NUL.pdn"), "game");
#ifdef Q_OS_WIN
        QVERIFY(written.error().contains("for a device"));
        QCOMPARE(readWholeFile("CON", 1).error().cause, written.error());
#else
        QVERIFY(written);
#endif
    }

    void aNameIsMadeFitForAnySystem() {
        QCOMPARE(portableFileName("Урок 3.pdn"), "Урок 3.pdn");
        QCOMPARE(portableFileName("../a:b?.pdn "), "_._a_b_.pdn_");
        QCOMPARE(portableFileName("con.pdn"), "_con.pdn");
        QCOMPARE(portableFileName({}), "_");
    }

    void aFreeNameIsNeitherOnTheDiskNorTaken() {
        const QTemporaryDir folder;
        const QString stem = folder.filePath("set");
        QCOMPARE(unusedPath(stem, ".pdn"), stem + ".pdn");
        QCOMPARE(numberedPath(stem, ".pdn"), stem + "-1.pdn");
        test::writeFile(stem + ".pdn", "game");
        QCOMPARE(unusedPath(stem, ".pdn"), stem + "-2.pdn");
        QCOMPARE(unusedPath(stem, ".pdn", {stem + "-2.PDN"}), stem + "-3.pdn");
    }
};

SHASHKI_TEST(FileNamesTest);

#include "file_names_test.moc"
