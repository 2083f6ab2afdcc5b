#include "common/actions.h"
#include "common/sounds.h"
#include "common/theme.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class SettingsTest : public QObject {
    Q_OBJECT

    static void ignore(const FileProblem& /*problem*/) {}

private slots:
    void twoCopiesKeepEachOthersChanges() {
        const QTemporaryDir folder;
        Settings first(folder.filePath("s.json"), ignore);
        Settings second(folder.filePath("s.json"), ignore);
        first.set(soundSetting, false);
        second.set(appearanceSetting, Appearance::Dark);
        const Settings next(folder.filePath("s.json"), ignore);
        QCOMPARE(next.get(soundSetting), false);
        QCOMPARE(next.get(appearanceSetting), Appearance::Dark);
    }

    void aValueOfTheWrongKindReadsAsTheFallback() {
        const QTemporaryDir folder;
        QVERIFY(SavedFile(folder.filePath("s.json"), 1, ignore).write({{"sound", "no"}, {"appearance", 2}}));
        const Settings settings(folder.filePath("s.json"), ignore);
        QCOMPARE(settings.get(soundSetting), true);
        QCOMPARE(settings.get(appearanceSetting), Appearance::System);
    }

    void aChangeThatFailedToSaveHoldsAndIsSavedWithTheNext() {
        const QTemporaryDir folder;
        QVERIFY(QFile(folder.filePath("config")).open(QIODevice::WriteOnly));
        int problems = 0;
        Settings settings(folder.filePath("config/s.json"),
                          [&](const FileProblem& /*problem*/) { ++problems; });
        settings.set(soundSetting, false);
        QCOMPARE(problems, 1);
        QCOMPARE(settings.get(soundSetting), false);
        QVERIFY(QFile::remove(folder.filePath("config")));
        settings.set(appearanceSetting, Appearance::Dark);
        QCOMPARE(Settings(folder.filePath("config/s.json"), ignore).get(soundSetting), false);
    }

    void aToggleShowsAndChangesItsSetting() {
        const QTemporaryDir folder;
        Settings settings(folder.filePath("s.json"), ignore);
        QAction* toggle = makeToggle(&settings, {"sound", [] { return QString(); }}, settings, soundSetting);
        toggle->trigger();
        QCOMPARE(settings.get(soundSetting), false);
        settings.set(soundSetting, true);
        QVERIFY(toggle->isChecked());
    }
};

SHASHKI_TEST(SettingsTest);
#include "settings_test.moc"
