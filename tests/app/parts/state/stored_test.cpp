#include "state/stored.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QJsonArray>
#include <QTest>

using namespace shashki;

class StoredTest : public QObject {
    Q_OBJECT

    using Words = Stored<QStringList>;

    static inline std::atomic<QThread*> encodingThread;
    /// It cannot read an empty word back.
    static constexpr Codec<QStringList> codec{
        1,
        [](const QStringList& words) {
            encodingThread = QThread::currentThread();
            return QJsonObject{{"words", QJsonArray::fromStringList(words)}};
        },
        [](const QJsonObject& json) {
            const QStringList words = json["words"].toVariant().toStringList();
            return words.contains(QString()) ? std::nullopt : std::optional(words);
        }};

    static void add(Words& words, const QString& word) {
        words.change([word](QStringList& all) { all << word; });
    }

    QString path() const { return folder_.filePath(QString(QTest::currentTestFunction()) + "/words.json"); }
    QString onDisk() { return Words(storage_, path(), codec).value().join(' '); }

    QTemporaryDir folder_;
    Notices notices_;
    Storage storage_{notices_};

private slots:
    void cleanup() {
        while (!notices_.waiting().empty())
            notices_.dismissLatest();
    }

    void aChangeHoldsAtOnceAndIsWrittenOnAnotherThread() {
        Words words(storage_, path(), codec);
        add(words, "a");
        QCOMPARE(words.value(), QStringList{"a"});
        QVERIFY(!QFile::exists(path()));
        QTRY_COMPARE(onDisk(), "a");
        QVERIFY(encodingThread != thread());
    }

    void runningCopiesKeepEachOthersChanges() {
        Words one(storage_, path(), codec);
        Words other(storage_, path(), codec);
        for (const char* word : {"a", "b"}) {
            add(one, word);
            storage_.flush();
            add(other, QString(word).toUpper());
            storage_.flush();
        }
        QCOMPARE(onDisk(), "a A b B");
        one.refresh();
        QTRY_COMPARE(one.value().join(' '), "a A b B");
    }

    void aChangeIsWrittenOnceThoughTheValueGoesFirst() {
        {
            Words words(storage_, path(), codec);
            add(words, "a");
            QTest::qWait(100);
            add(words, "b");
        }
        storage_.flush();
        QCOMPARE(onDisk(), "a b");
    }

    void aFailureIsToldEveryTimeAndTakenBackWhenMended() {
        Words words(storage_, path(), codec);
        const QString obstacle = test::writeFile(QFileInfo(path()).path(), "");
        const char* cause = QSysInfo::kernelType() == "winnt" ? ": Path not found." : ": Not a directory.";
        for (const char* word : {"a", "b"}) {
            add(words, word);
            QCOMPARE(storage_.flush(), QStringList{path()});
            QCOMPARE(notices_.waiting().size(), 1);
            QVERIFY2(notices_.waiting().back().text.endsWith(cause),
                     qPrintable(notices_.waiting().back().text));
            if (*word == 'a')
                notices_.dismissLatest();
        }
        QVERIFY(QFile::remove(obstacle));
        QTRY_VERIFY_WITH_TIMEOUT(notices_.waiting().empty(), 60'000);
        QCOMPARE(onDisk(), "a b");
    }

    void whatCouldNotBeReadBackIsNotWritten() {
        Words words(storage_, path(), codec);
        add(words, "a");
        storage_.flush();
        add(words, "");
        QCOMPARE(storage_.flush(), QStringList{path()});
        QCOMPARE(onDisk(), "a");
    }

    void workThatCannotBeReadIsLeftAlone() {
        const QString unreadable = dataFolder() + "/open/words-1.json";
        QVERIFY(QDir().mkpath(unreadable));
        const auto free = claimWork(storage_, "words", codec);
        QCOMPARE(free.size(), 1U);
        free.front()->replace({"a"});
        QVERIFY(storage_.flush().empty());
        QVERIFY(QFileInfo(unreadable).isDir());
    }
};

SHASHKI_TEST(StoredTest);
#include "stored_test.moc"
