#include "state/profiles.h"
#include "storage/user_folders.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QDir>
#include <QTest>

using namespace shashki;

class ProfilesTest : public QObject {
    Q_OBJECT

    Notices notices_;
    Storage storage_{notices_};
    Settings settings_{storage_, configFolder() + "/profiles-test.json"};

    static QString listPath() { return dataFolder() + "/profiles.json"; }

    QStringList namesAtNextStart() {
        storage_.flush();
        const Profiles profiles(storage_, settings_);
        QStringList names;
        for (const Profile& profile : profiles.all())
            names << profile.name;
        return names;
    }

private slots:
    void cleanup() {
        QFile::remove(listPath());
        QDir(dataFolder() + "/profiles").removeRecursively();
    }

    void twoRunningCopiesKeepEachOthers() {
        Profiles one(storage_, settings_);
        Profiles other(storage_, settings_);
        one.add("A");
        storage_.flush();
        other.add("B");
        storage_.flush();
        one.rename("first", "C");
        QCOMPARE(namesAtNextStart(), QStringList({"C", "A", "B"}));
    }

    void aFailedWriteIsMadeUpByTheNext() {
        Profiles profiles(storage_, settings_);
        profiles.add("A");
        storage_.flush();
        QVERIFY(QFile::rename(listPath(), listPath() + ".away"));
        QVERIFY(QDir().mkdir(listPath()));
        profiles.add("B");
        QCOMPARE(storage_.flush(), QStringList{listPath()});
        QVERIFY(QDir().rmdir(listPath()));
        QVERIFY(QFile::rename(listPath() + ".away", listPath()));
        profiles.add("C");
        QCOMPARE(namesAtNextStart(), QStringList({"", "A", "B", "C"}));
    }

    void aDamagedListLosesOnlyTheNames() {
        QVERIFY(QDir().mkpath(dataFolder() + "/profiles/0a1b"));
        test::writeFile(listPath(), R"({"version": 1, "profiles": "../.."})");
        QCOMPARE(namesAtNextStart(), QStringList({"", "0a1b"}));
        QTRY_COMPARE(notices_.waiting().size(), 1);
    }
};

SHASHKI_TEST(ProfilesTest);

#include "profiles_test.moc"
