#include "state/profiles.h"
#include "support/kept_state.h"
#include "support/test_registry.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QTest>

using namespace shashki;

class ProfilesTest : public QObject {
    Q_OBJECT

    struct Window {
        Notices notices;
        Storage storage{notices};
        Settings settings{storage};
        Profiles profiles{storage, settings};
        ProfileValues<Profile> diaries{storage, "diary", [] {}};

        void confide(const QString& secret) const {
            diaries.of(profiles.current()).change([secret](Profile& diary) { diary.name = secret; });
        }
    };

    static QStringList namesAtNextStart() {
        const Window next;
        QStringList names;
        for (const Profile& profile : next.profiles.all())
            names << profile.name;
        return names;
    }

    static bool isOnDisk(const QByteArray& text) {
        for (QDirIterator files(dataFolder(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            if (test::bytesOf(files.next()).contains(text))
                return true;
        return false;
    }

private slots:
    void init() { test::forgetState(); }

    void twoRunningCopiesKeepEachOthers() {
        Window one;
        Window other;
        one.profiles.add("A");
        one.storage.flush();
        QVERIFY(other.profiles.exists(one.profiles.current().id));
        other.profiles.add("B");
        other.storage.flush();
        one.profiles.rename("first", "C");
        one.storage.flush();
        QCOMPARE(namesAtNextStart(), QStringList({"C", "A", "B"}));
        QCOMPARE(one.profiles.all().size(), 3);
    }

    void aFailedWriteIsMadeUpByTheNext() {
        Window window;
        window.profiles.add("A");
        window.storage.flush();
        {
            const test::BrokenState broken;
            window.profiles.add("B");
            QCOMPARE(window.storage.flush(), QStringList{statePath()});
        }
        window.profiles.add("C");
        window.storage.flush();
        QCOMPARE(namesAtNextStart(), QStringList({"", "A", "B", "C"}));
    }

    void aDamagedListLosesOnlyTheNames() {
        test::putState("player/0a1b/training", "{}");
        test::putState("players", R"({"profiles": [{"id": "../.."}]})");
        const Window window;
        QCOMPARE(namesAtNextStart(), QStringList({"", "0a1b"}));
        QTRY_COMPARE(window.notices.waiting().size(), 1);
    }

    void aRemovedPlayerLeavesNothingOnTheDisk() {
        Window window;
        window.confide("what stays");
        window.profiles.add("Leaver");
        window.confide("what goes");
        window.storage.flush();
        const QString id = window.profiles.current().id;
        test::writeFile(migratedFolder() + "/profiles/" + id + "/training.json", "what goes");
        const auto migrated = [](const QString& name, const QJsonObject& json) {
            return test::writeFile(migratedFolder() + '/' + name, QJsonDocument(json).toJson());
        };
        const Profile stayer{"first", "Stayer"};
        const QString list =
            migrated("profiles.json", toJson(ProfileList{{stayer, window.profiles.current()}}));
        migrated("open/play-1.json", {{"moves", "what goes"}, {"player", toJson(window.profiles.current())}});
        const QString game = migrated("open/play-2.json", {{"player", toJson(stayer)}});
        Window other;
        window.profiles.remove(id);
        window.storage.flush();
        QVERIFY(!isOnDisk("what goes") && !isOnDisk("Leaver"));
        QVERIFY(test::bytesOf(list).contains("Stayer") && QFile::exists(game));

        other.confide("what came too late");
        other.storage.flush();
        QCOMPARE(other.profiles.current().id, "first");
        QVERIFY(!isOnDisk("what came too late"));
        QVERIFY(isOnDisk("what stays"));
    }
};

SHASHKI_TEST(ProfilesTest);

#include "profiles_test.moc"
