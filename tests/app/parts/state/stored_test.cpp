#include "state/stored.h"
#include "support/kept_state.h"
#include "support/test_registry.h"

#include <QTest>

#include <thread>

using namespace shashki;

struct WordList {
    static inline std::atomic<QThread*> listingThread;

    QStringList all;

    bool operator==(const WordList&) const = default;
};

/// It cannot read an empty word back.
void listFields(Fields& fields, WordList& words) {
    WordList::listingThread = QThread::currentThread();
    fields.required("words", words.all);
    fields.check(!words.all.contains(QString()));
}

class StoredTest : public QObject {
    Q_OBJECT

    struct Window {
        Notices notices;
        Storage storage{notices};
        Stored<WordList> words{storage, "words"};

        void add(const QString& word) {
            words.change([word](WordList& list) { list.all << word; });
        }
        void save(const QString& word) {
            add(word);
            QVERIFY(storage.flush().empty());
        }
        bool says(const QString& text) const {
            QCoreApplication::processEvents();
            return std::ranges::any_of(notices.waiting(),
                                       [&](const Notice& each) { return each.text.contains(text); });
        }
    };

    static QString onDisk() { return Window().words.value().all.join(' '); }

private slots:
    void init() { QDir(dataFolder()).removeRecursively(); }

    void aChangeHoldsAtOnceAndIsWrittenOnAnotherThread() {
        Window window;
        window.add("a");
        QCOMPARE(window.words.value().all, QStringList{"a"});
        QVERIFY(!QFile::exists(statePath()));
        QTRY_VERIFY(test::stateText("words").contains("\"a\""));
        QVERIFY(WordList::listingThread != thread());
    }

    void runningCopiesKeepEachOthersChanges() {
        Window one;
        Window other;
        for (const char* word : {"a", "b"}) {
            one.save(word);
            other.save(QString(word).toUpper());
        }
        QCOMPARE(onDisk(), "a A b B");
        one.storage.refresh();
        QTRY_COMPARE(one.words.value().all.join(' '), "a A b B");
    }

    void writersAtTheSameTimeLoseNothing() {
        const auto count = [](const QString& word) {
            StateStore store([](const StateProblem& /*problem*/) {});
            const auto add = [&](StateRows& rows) {
                rows.put("words", WordList{rows.get<WordList>("words").value_or(WordList()).all << word});
            };
            for (int done = 0; done < 10;)
                done += store.write(add) ? 1 : 0;
        };
        std::thread other(count, "t");
        count("o");
        other.join();
        QCOMPARE(onDisk().count('t'), 10);
        QCOMPARE(onDisk().count('o'), 10);
    }

    void rowsAreSharedOneByOne() {
        Window one;
        Window other;
        StoredRows<WordList> ours(one.storage, "class/");
        StoredRows<WordList> theirs(other.storage, "class/");
        ours.put("Аня", {{"a"}});
        ours.put("Ваня", {{"b"}});
        theirs.put("%_", {{"c"}});
        ours.erase("Ваня");
        other.storage.flush();
        one.storage.flush();
        QVERIFY(ours.all() == (StoredRows<WordList>::Values{{"Аня", {{"a"}}}, {"%_", {{"c"}}}}));
    }

    void aChangeIsWrittenOnceThoughTheValueGoesFirst() {
        Window window;
        for (const char* word : {"a", "b"}) {
            Stored<WordList>(window.storage, "words").change([word](WordList& list) { list.all << word; });
            QTest::qWait(100);
        }
        window.storage.flush();
        QCOMPARE(onDisk(), "a b");
    }

    void aFailureIsToldEveryTimeAndTakenBackWhenMended() {
        Window window;
        window.words.value();
        const test::BrokenState broken;
        for (const char* word : {"a", "b"}) {
            window.add(word);
            QCOMPARE(window.storage.flush(), QStringList{statePath()});
            QCOMPARE(window.notices.waiting().size(), 1);
            QVERIFY(window.says("Cannot save " + QDir::toNativeSeparators(statePath()) + ": "));
            if (*word == 'a')
                window.notices.dismissLatest();
        }
        test::BrokenState::mend();
        QTRY_VERIFY_WITH_TIMEOUT(window.notices.waiting().empty(), 60'000);
        QCOMPARE(onDisk(), "a b");
    }

    void whatCouldNotBeReadBackIsNotWritten() {
        Window window;
        window.save("a");
        window.add("");
        window.storage.put("other", WordList{{"b"}});
        QCOMPARE(window.storage.flush(), QStringList{statePath()});
        QVERIFY(window.says("could not have been read back"));
        QCOMPARE(onDisk(), "a");
        QCOMPARE(test::stateKeys("other").size(), 1);
    }

    void whatCouldNotBeReadIsNotWrittenOver() {
        Window().save("a");
        const test::BrokenState broken;
        Window window;
        window.add("b");
        QVERIFY(window.says("Cannot read"));
        test::BrokenState::mend();
        QVERIFY(window.storage.flush().empty());
        QCOMPARE(window.words.value().all.join(' '), "a b");
    }

    void aSenselessRowIsSetAsideAndTheOthersStay() {
        test::putState("words", R"({"words": 7})");
        test::putState("other", R"({"words": ["b"]})");
        Window window;
        window.save("a");
        QVERIFY(window.says("“words”"));
        QCOMPARE(test::stateText("damaged/words"), R"({"words":7})");
        QVERIFY(window.storage.get<WordList>("other"));
    }

    void aLostStoreComesBackFromItsCopy_data() {
        QTest::addColumn<QString>("harm");
        for (const char* harm : {"removed", "emptied", "cut short", "overwritten", "a page spoilt"})
            QTest::newRow(harm) << harm;
    }

    void aLostStoreComesBackFromItsCopy() {
        QFETCH(QString, harm);
        Window().save("a");
        QByteArray bytes = test::bytesOf(statePath());
        if (harm == "overwritten")
            bytes.fill('x');
        else if (harm == "a page spoilt")
            bytes.replace(4096, 100, QByteArray(100, 'x'));
        else
            bytes.truncate(harm == "cut short" ? 5000 : 0);
        test::writeFile(statePath(), bytes);
        QVERIFY(harm != "removed" || QFile::remove(statePath()));

        Window window;
        QCOMPARE(window.words.value().all, QStringList{"a"});
        QVERIFY(window.says("from the copy of"));
        QCOMPARE(test::bytesOf(dataFolder() + "/state.damaged-1.sqlite"), bytes);
    }

    void aStoreThatIsDamagedWhileInUseIsSetAsideToo() {
        Window window;
        window.save("a");
        test::writeFile(statePath(), QByteArray(9000, 'x'));
        window.save("b");
        QVERIFY(window.says("state.damaged-1.sqlite"));
        QCOMPARE(onDisk(), "a b");
    }

    void aNewerStoreIsSetAsideAndNeverWritten() {
        Window().save("a");
        for (const QString& path : {statePath(), recentStatePath()}) {
            auto database = Database::open(path);
            QVERIFY(database->read([&] { database->runScript("PRAGMA user_version = 2"); }));
        }
        const QByteArray newer = test::bytesOf(statePath());
        Window window;
        window.save("b");
        QVERIFY(window.says("state.newer-1.sqlite"));
        QCOMPARE(test::bytesOf(dataFolder() + "/state.newer-1.sqlite"), newer);
        QCOMPARE(onDisk(), "b");
    }

    void windowsGetWorkOfTheirOwn() {
        Window window;
        test::putState("play/old", "{}");
        test::putState("play/new", "{}");
        {
            const OpenWork first = window.storage.takeWork("play/").front();
            const OpenWork second = window.storage.takeWork("play/").front();
            QCOMPARE(first.key + ' ' + second.key, "play/new play/old");
            QCOMPARE(window.storage.takeWork("play/").size(), 1U);
        }
        QCOMPARE(window.storage.takeWork("play/").front().key, "play/new");
        QCOMPARE(openWindowCount(), 1);
    }
};

SHASHKI_TEST(StoredTest);
#include "stored_test.moc"
