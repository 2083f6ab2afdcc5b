#include "storage/state_problem.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QTest>

using namespace shashki;
using test::bytesOf;

class VersionedJsonTest : public QObject {
    Q_OBJECT

    QString pathOf(const QString& name) const { return folder_->filePath(name); }

    Expected<QJsonObject, StateProblem> read(const QString& name) {
        return readVersionedJson(pathOf(name), 2,
                                 [this](const StateProblem& problem) { problems_ << problem; });
    }

    std::unique_ptr<QTemporaryDir> folder_;
    QList<StateProblem> problems_;

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        problems_.clear();
    }

    void readsAllButTheVersion() {
        QVERIFY(read("партии/игра.json")->isEmpty());
        test::writeFile(pathOf("партии/игра.json"), R"({"version": 2, "name": "Петров"})");
        QCOMPARE(*read("партии/игра.json"), QJsonObject({{"name", "Петров"}}));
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
        for (int time = 0; time < 2; ++time) {
            test::writeFile(pathOf("a.json"), bytes);
            QVERIFY(read("a.json")->isEmpty());
        }
        QCOMPARE(problems_.size(), 2);
        QCOMPARE(bytesOf(pathOf("a." + label + "-1.json")), bytes);
        QCOMPARE(bytesOf(pathOf("a." + label + "-2.json")), bytes);
        QVERIFY(describe(problems_[1]).contains("a." + label + "-2.json"));
    }

    void whatCannotBeReadStaysWhereItIs() {
        QVERIFY(QDir().mkpath(pathOf("a.json/inside")));
        QCOMPARE(read("a.json").error().kind, StateProblem::Kind::CannotRead);
        QVERIFY(QFileInfo::exists(pathOf("a.json/inside")));
    }
};

SHASHKI_TEST(VersionedJsonTest);
#include "state_problem_test.moc"
