#include "common/engine_worker.h"
#include "support/test_registry.h"

#include <QSemaphore>
#include <QTest>

using namespace shashki;

class EngineWorkerTest : public QObject {
    Q_OBJECT

    static SearchInfo searchForGood(const EngineTask& task) {
        return task.engine.search(Line(), {}, task.stop);
    }

private slots:
    void worksOnItsOwnThreadAndAnswersOnOurs() {
        EngineWorker worker({.hashMegabytes = 1});
        QList<QThread*> threads;
        worker.start([](const EngineTask& /*task*/) { return QThread::currentThread(); },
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
        worker.start(
            [&](const EngineTask& task) {
                task.post([&] { hear("old progress"); });
                posted.release();
                return "old";
            },
            hear);
        posted.acquire();
        worker.start([](const EngineTask& /*task*/) { return "new"; }, hear);
        QTRY_VERIFY(!worker.isBusy());
        QCOMPARE(heard, QStringList{"new"});
    }

    void aHurriedSearchReportsAndStillAnswers() {
        EngineWorker worker({.hashMegabytes = 1});
        std::optional<Move> best;
        const ProgressCallback hurry = [&](const SearchInfo& /*info*/) { worker.hurry(); };
        worker.start(
            [=](const EngineTask& task) {
                return task.engine.search(Line(), {}, task.stop, task.reportingTo(hurry));
            },
            [&](const SearchInfo& info) { best = info.best(); });
        QTRY_VERIFY_WITH_TIMEOUT(best, 60'000);
    }

    void itCanBeDestroyedInMidSearch() {
        bool answered = false;
        {
            EngineWorker worker({.hashMegabytes = 1});
            worker.start(searchForGood, [&](const SearchInfo& /*info*/) { answered = true; });
            QTest::qWait(20);
        }
        QCoreApplication::processEvents();
        QVERIFY(!answered);
    }
};

SHASHKI_TEST(EngineWorkerTest);
#include "engine_worker_test.moc"
