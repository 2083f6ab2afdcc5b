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
    void init() {
        storage_.flush();
        QFile::remove(settingsPath());
    }

    void twoCopiesKeepEachOthersChanges() {
        Settings first(storage_);
        Storage other(notices_);
        Settings second(other);
        first.set(soundSetting, false);
        second.set(appearanceSetting, Appearance::Dark);
        storage_.flush();
        other.flush();
        const Settings next(storage_);
        QCOMPARE(next.get(soundSetting), false);
        QCOMPARE(next.get(appearanceSetting), Appearance::Dark);
    }

    void aValueOfTheWrongKindReadsAsTheFallback() {
        test::writeFile(settingsPath(), R"({"version": 1, "sound": "no", "appearance": 2})");
        const Settings settings(storage_);
        QCOMPARE(settings.get(soundSetting), true);
        QCOMPARE(settings.get(appearanceSetting), Appearance::System);
    }

    void aChangeThatFailedToSaveHoldsAndIsSavedWithTheNext() {
        Settings settings(storage_);
        QVERIFY(QDir().mkpath(settingsPath()));
        settings.set(soundSetting, false);
        QCOMPARE(storage_.flush().size(), 1);
        QCOMPARE(settings.get(soundSetting), false);
        QVERIFY(QDir().rmdir(settingsPath()));
        settings.set(appearanceSetting, Appearance::Dark);
        storage_.flush();
        QCOMPARE(Settings(storage_).get(soundSetting), false);
    }

    void aToggleShowsAndChangesItsSetting() {
        Settings settings(storage_);
        QAction* toggle = addCommand(&settings, "sound", "").toggles(settings, soundSetting);
        toggle->trigger();
        QCOMPARE(settings.get(soundSetting), false);
        settings.set(soundSetting, true);
        QVERIFY(toggle->isChecked());
    }
};

SHASHKI_TEST(SettingsTest);
#include "settings_test.moc"
