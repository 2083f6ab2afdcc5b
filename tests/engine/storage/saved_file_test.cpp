#include "storage/saved_file.h"
#include "storage/saved_slot.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QTest>

#include <thread>

using namespace shashki;
using test::bytesOf;

class SavedFileTest : public QObject {
    Q_OBJECT

    QString pathOf(const QString& name) const { return folder_->filePath(name); }

    SavedFile open(const QString& name) {
        return {pathOf(name), 2, [this](const FileProblem& problem) { problems_ << problem; }};
    }

    void put(const QString& name, const QByteArray& bytes) const { test::writeFile(pathOf(name), bytes); }

    /// Empty if there is no file that can be used.
    QJsonObject read(const QString& name) {
        QJsonObject content;
        const auto done =
            open(name).read([&](const QJsonObject& json) { return !(content = json).contains("nonsense"); });
        return done && !content.contains("nonsense") ? content : QJsonObject();
    }

    Expected<void, FileProblem> write(const QString& name, const QJsonObject& content = {}) {
        return open(name).update([](const QJsonObject& json) { return !json.contains("nonsense"); },
                                 [&] { return content; });
    }

    std::unique_ptr<QTemporaryDir> folder_;
    QList<FileProblem> problems_;

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        problems_.clear();
    }

    void readsBackWhatItWroteInANewFolder() {
        QVERIFY(read("партии/игра.json").isEmpty());
        QVERIFY(write("партии/игра.json", {{"name", "Петров"}}));
        QCOMPARE(read("партии/игра.json"), QJsonObject({{"name", "Петров"}}));
        QVERIFY(bytesOf(pathOf("партии/игра.json")).contains("\"version\": 2"));
        QVERIFY(problems_.empty());
    }

    void anUnusableFileIsSetAside_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("label");
        QTest::newRow("empty") << QByteArray() << "damaged";
        QTest::newRow("cut short") << QByteArray(R"({"version": 2, "a": )") << "damaged";
        QTest::newRow("not an object") << QByteArray("[1]") << "damaged";
        QTest::newRow("version as text") << QByteArray(R"({"version": "2"})") << "damaged";
        QTest::newRow("senseless") << QByteArray(R"({"version": 2, "nonsense": 1})") << "damaged";
        QTest::newRow("newer") << QByteArray(R"({"version": 3})") << "newer";
    }

    void anUnusableFileIsSetAside() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, label);
        put("a.json", bytes);
        QVERIFY(read("a.json").isEmpty());
        put("a.json", bytes);
        QVERIFY(write("a.json"));

        QCOMPARE(problems_.size(), 2);
        QCOMPARE(bytesOf(pathOf("a." + label + "-1.json")), bytes);
        QCOMPARE(bytesOf(pathOf("a." + label + "-2.json")), bytes);
        QVERIFY(describe(problems_[1]).contains("a." + label + "-2.json"));
    }

    void whatCannotBeReadIsNotReplaced() {
        QVERIFY(QDir().mkpath(pathOf("a.json/inside")));
        QCOMPARE(write("a.json").error().kind, FileProblem::Kind::CannotRead);
        QVERIFY(QFileInfo::exists(pathOf("a.json/inside")));
    }

    void aFailedWriteIsReported() {
        put("blocked", "a file where the folder should be");
        const FileProblem problem = write("blocked/a.json").error();
        QCOMPARE(problem.kind, FileProblem::Kind::CannotWrite);
        QVERIFY(describe(problem).contains(QDir::toNativeSeparators("blocked/a.json")));
    }

    void twoWritersLoseNothing() {
        const auto count = [this](const QString& key) {
            const SavedFile file(pathOf("a.json"), 2, [](const FileProblem& /*problem*/) {});
            QJsonObject json;
            const auto take = [&](const QJsonObject& stored) {
                json = stored;
                return true;
            };
            const auto counted = [&] {
                json[key] = json[key].toInt() + 1;
                return json;
            };
            for (int done = 0; done < 10;)
                done += file.update(take, counted) ? 1 : 0;
        };
        std::thread other(count, "theirs");
        count("ours");
        other.join();
        QCOMPARE(read("a.json"), QJsonObject({{"ours", 10}, {"theirs", 10}}));
    }

    void runningCopiesGetSlotsOfTheirOwn() {
        put("play-1.damaged-1.json", "");
        {
            const SavedSlot first = claimSlots(folder_->path(), "play").front();
            const SavedSlot second = claimSlots(folder_->path(), "play").front();
            QCOMPARE(first.path, pathOf("play-1.json"));
            QCOMPARE(second.path, pathOf("play-2.json"));
            put("play-2.json", "{}");
        }
        QCOMPARE(claimSlots(folder_->path(), "play").front().path, pathOf("play-2.json"));
    }
};

SHASHKI_TEST(SavedFileTest);
#include "saved_file_test.moc"
