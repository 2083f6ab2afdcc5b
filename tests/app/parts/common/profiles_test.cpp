#include "common/profiles.h"
#include "storage/user_folders.h"
#include "support/test_registry.h"

#include <QDir>
#include <QTest>

using namespace shashki;

class ProfilesTest : public QObject {
    Q_OBJECT

    int problems_ = 0;
    SavedFile::Report report_ = [this](const FileProblem& /*problem*/) { ++problems_; };
    Settings settings_{configFolder() + "/profiles-test.json", report_};

    static QString listPath() { return dataFolder() + "/profiles.json"; }

    QStringList namesAtNextStart() {
        const Profiles profiles(settings_, report_);
        QStringList names;
        for (const Profile& profile : profiles.all())
            names << profile.name;
        return names;
    }

private slots:
    void cleanup() {
        QFile::remove(listPath());
        QDir(dataFolder() + "/profiles").removeRecursively();
        problems_ = 0;
    }

    void twoRunningCopiesKeepEachOthers() {
        Profiles one(settings_, report_);
        Profiles other(settings_, report_);
        one.add("A");
        other.add("B");
        one.rename("first", "C");
        QCOMPARE(namesAtNextStart(), QStringList({"C", "A", "B"}));
    }

    void aFailedWriteIsMadeUpByTheNext() {
        Profiles profiles(settings_, report_);
        profiles.add("A");
        QVERIFY(QFile::rename(listPath(), listPath() + ".away") && QDir().mkdir(listPath()));
        profiles.add("B");
        QVERIFY(problems_ > 0);
        QVERIFY(QDir().rmdir(listPath()) && QFile::rename(listPath() + ".away", listPath()));
        profiles.add("C");
        QCOMPARE(namesAtNextStart(), QStringList({"", "A", "B", "C"}));
    }

    void aDamagedListLosesOnlyTheNames() {
        QVERIFY(QDir().mkpath(dataFolder() + "/profiles/0a1b"));
        QVERIFY(SavedFile(listPath(), 1, report_).write({{"profiles", "../.."}}));
        QCOMPARE(namesAtNextStart(), QStringList({"", "0a1b"}));
        QCOMPARE(problems_, 1);
    }
};

SHASHKI_TEST(ProfilesTest);

#include "profiles_test.moc"
