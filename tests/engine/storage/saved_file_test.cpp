#include "storage/saved_file.h"
#include "storage/saved_slot.h"
#include "support/test_registry.h"

#include <QTest>

#include <thread>

using namespace shashki;

class SavedFileTest : public QObject {
    Q_OBJECT

    QString pathOf(const QString& name) const { return folder_->filePath(name); }

    SavedFile open(const QString& name) {
        return {pathOf(name), 2, [this](const FileProblem& problem) { problems_ << problem; }};
    }

    void put(const QString& name, const QByteArray& bytes) const {
        QFile file(pathOf(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    static QByteArray bytesOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray("missing");
    }

    std::unique_ptr<QTemporaryDir> folder_;
    QList<FileProblem> problems_;

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        problems_.clear();
    }

    void readsBackWhatItWroteInANewFolder() {
        const SavedFile file = open("партии/игра.json");
        QVERIFY(file.read().isEmpty());
        QVERIFY(file.write({{"name", "Петров"}}));
        QCOMPARE(file.read(), QJsonObject({{"name", "Петров"}, {"version", 2}}));
        QVERIFY(problems_.empty());
    }

    void anUnusableFileIsSetAside_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("label");
        QTest::newRow("empty") << QByteArray() << "damaged";
        QTest::newRow("cut short") << QByteArray(R"({"version": 2, "a": )") << "damaged";
        QTest::newRow("not an object") << QByteArray("[1]") << "damaged";
        QTest::newRow("version as text") << QByteArray(R"({"version": "2"})") << "damaged";
        QTest::newRow("newer") << QByteArray(R"({"version": 3})") << "newer";
    }

    void anUnusableFileIsSetAside() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, label);
        put("a.json", bytes);
        QVERIFY(open("a.json").read().isEmpty());
        put("a.json", bytes);
        QVERIFY(open("a.json").write({}));

        QCOMPARE(problems_.size(), 2);
        QCOMPARE(bytesOf(pathOf("a." + label + "-1.json")), bytes);
        QCOMPARE(bytesOf(pathOf("a." + label + "-2.json")), bytes);
        QVERIFY(describe(problems_[1]).contains("a." + label + "-2.json"));
    }

    void whatCannotBeReadIsNotReplaced() {
        QVERIFY(QDir().mkpath(pathOf("a.json/inside")));
        QVERIFY(!open("a.json").write({}));
        QCOMPARE(problems_.at(0).kind, FileProblem::Kind::CannotRead);
        QVERIFY(QFileInfo::exists(pathOf("a.json/inside")));
    }

    void aFailedWriteIsReported() {
        put("blocked", "a file where the folder should be");
        QVERIFY(!open("blocked/a.json").write({}));
        QCOMPARE(problems_.at(0).kind, FileProblem::Kind::CannotWrite);
        QVERIFY(describe(problems_[0]).contains("blocked/a.json"));
    }

    void twoWritersLoseNothing() {
        const auto count = [this](const QString& key) {
            const SavedFile file(pathOf("a.json"), 2, [](const FileProblem& /*problem*/) {});
            for (int done = 0; done < 10;)
                done += file.update([&](QJsonObject& json) { json[key] = json[key].toInt() + 1; }) ? 1 : 0;
        };
        std::thread other(count, "theirs");
        count("ours");
        other.join();
        QCOMPARE(open("a.json").read(), QJsonObject({{"ours", 10}, {"theirs", 10}, {"version", 2}}));
    }

    void runningCopiesGetSlotsOfTheirOwn() {
        put("play-1.damaged-1.json", "");
        {
            const SavedSlot first(folder_->path(), "play");
            const SavedSlot second(folder_->path(), "play");
            QCOMPARE(first.path(), pathOf("play-1.json"));
            QCOMPARE(second.path(), pathOf("play-2.json"));
            put("play-2.json", "{}");
        }
        QCOMPARE(SavedSlot(folder_->path(), "play").path(), pathOf("play-2.json"));
    }
};

SHASHKI_TEST(SavedFileTest);
#include "saved_file_test.moc"
