#include "background/engine_worker.h"
#include "support/test_registry.h"

#include <QSemaphore>
#include <QTest>

using namespace shashki;

class WorkerTest : public QObject {
    Q_OBJECT

    static SearchInfo searchForGood(const EngineTask& task) {
        return task.engine.search(Line(), {}, task.stop);
    }

private slots:
    void worksOnItsOwnThreadAndAnswersOnOurs() {
        EngineWorker worker({.hashMegabytes = 1});
        QList<QThread*> threads;
        worker.search([](const EngineTask& /*task*/) { return QThread::currentThread(); },
                      [&](QThread* theirs) {
                          threads = {theirs, QThread::currentThread()};
                      });
        QTRY_VERIFY(!worker.isBusy());
        QVERIFY(threads.at(0) != thread());
        QCOMPARE(threads.at(1), thread());
    }

    void anAnswerOnItsWayIsDroppedWhenTheJobIsReplaced() {
        EngineWorker worker({.hashMegabytes = 1});
        QStringList heard;
        QSemaphore posted;
        const auto hear = [&](const char* word) { heard << word; };
        worker.search(
            [&](const EngineTask& task) {
                task.post([&] { hear("old progress"); });
                posted.release();
                return "old";
            },
            hear);
        posted.acquire();
        worker.search([](const EngineTask& /*task*/) { return "new"; }, hear);
        QTRY_VERIFY(!worker.isBusy());
        QCOMPARE(heard, QStringList{"new"});
    }

    void aHurriedSearchReportsAndStillAnswers() {
        EngineWorker worker({.hashMegabytes = 1});
        std::optional<Move> best;
        const std::function<void()> hurry = [&] { worker.hurry(); };
        worker.search(
            [=](const EngineTask& task) {
                return task.engine.search(Line(), {}, task.stop,
                                          [&](const SearchInfo& /*info*/) { task.post(hurry); });
            },
            [&](const SearchInfo& info) { best = info.best(); });
        QTRY_VERIFY_WITH_TIMEOUT(best, 60'000);
    }

    void queuedJobsRunInOrderWhateverIsCancelled() {
        QList<int> ran;
        QList<int> heard;
        const auto job = [&](int number) {
            return [&ran, number](const Task& /*task*/) { return ran.emplace_back(number); };
        };
        const auto hear = [&](int number) { heard << number; };
        {
            Worker worker;
            QSemaphore gate;
            worker.queue(
                [&](const Task& /*task*/) {
                    gate.acquire();
                    return 0;
                },
                hear);
            worker.replace(job(1), hear);
            worker.queue(job(2), hear);
            worker.replace(job(3), hear);
            gate.release();
            worker.finish();
            worker.queue(job(4), hear);
        }
        QCOMPARE(ran, QList({2, 3, 4}));
        QCOMPARE(heard, QList({0, 2, 3}));
    }

    void runningOutOfMemoryIsAFailure() {
        Worker worker;
        bool hasFailed = false;
        worker.queue([](const Task& /*task*/) -> Expected<int, std::bad_alloc> { throw std::bad_alloc(); },
                     [&](const Expected<int, std::bad_alloc>& result) { hasFailed = !result; });
        worker.finish();
        QVERIFY(hasFailed);
    }

    void itCanBeDestroyedInMidSearch() {
        bool answered = false;
        {
            EngineWorker worker({.hashMegabytes = 1});
            worker.search(searchForGood, [&](const SearchInfo& /*info*/) { answered = true; });
            QTest::qWait(20);
        }
        QCoreApplication::processEvents();
        QVERIFY(!answered);
    }
};

SHASHKI_TEST(WorkerTest);
#include "worker_test.moc"
