#include "support/test_registry.h"
#include "support/whole_files.h"
#include "widgets/commands.h"
#include "widgets/sounds.h"
#include "widgets/theme.h"

#include <QTest>

using namespace shashki;

class SettingsTest : public QObject {
    Q_OBJECT

    Notices notices_;
    Storage storage_{notices_};

private slots:
    void twoCopiesKeepEachOthersChanges() {
        const QTemporaryDir folder;
        Settings first(storage_, folder.filePath("s.json"));
        Settings second(storage_, folder.filePath("s.json"));
        first.set(soundSetting, false);
        second.set(appearanceSetting, Appearance::Dark);
        storage_.flush();
        const Settings next(storage_, folder.filePath("s.json"));
        QCOMPARE(next.get(soundSetting), false);
        QCOMPARE(next.get(appearanceSetting), Appearance::Dark);
    }

    void aValueOfTheWrongKindReadsAsTheFallback() {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("s.json"), R"({"version": 1, "sound": "no", "appearance": 2})");
        const Settings settings(storage_, folder.filePath("s.json"));
        QCOMPARE(settings.get(soundSetting), true);
        QCOMPARE(settings.get(appearanceSetting), Appearance::System);
    }

    void aChangeThatFailedToSaveHoldsAndIsSavedWithTheNext() {
        const QTemporaryDir folder;
        QVERIFY(QFile(folder.filePath("config")).open(QIODevice::WriteOnly));
        Settings settings(storage_, folder.filePath("config/s.json"));
        settings.set(soundSetting, false);
        QCOMPARE(storage_.flush().size(), 1);
        QCOMPARE(settings.get(soundSetting), false);
        QVERIFY(QFile::remove(folder.filePath("config")));
        settings.set(appearanceSetting, Appearance::Dark);
        storage_.flush();
        QCOMPARE(Settings(storage_, folder.filePath("config/s.json")).get(soundSetting), false);
    }

    void aToggleShowsAndChangesItsSetting() {
        const QTemporaryDir folder;
        Settings settings(storage_, folder.filePath("s.json"));
        QAction* toggle = addCommand(&settings, "sound", "").toggles(settings, soundSetting);
        toggle->trigger();
        QCOMPARE(settings.get(soundSetting), false);
        settings.set(soundSetting, true);
        QVERIFY(toggle->isChecked());
    }
};

SHASHKI_TEST(SettingsTest);
#include "settings_test.moc"
