#include "analysis/analysis_state.h"
#include "collection/bases_panel.h"
#include "collection/game_details_dialog.h"
#include "collection/game_files.h"
#include "migration/migration.h"
#include "old_homes.h"
#include "play/player_games.h"
#include "support/kept_state.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "support/write_faults.h"

#include <QApplication>
#include <QTest>

#ifdef Q_OS_LINUX

using namespace shashki;

/// Each write of a job fails in turn, or the program is killed there. After the next start, and the user's
/// doing again whatever is plainly not done, everything is there exactly once. BackupTest does so for a
/// restore.
class EachWriteTest : public QObject {
    Q_OBJECT

    using Job = std::function<void()>;

    struct Play {
        Play() { games.resume(); }
        ~Play() { context.storage.flush(); }

        void win() {
            if (!controller.game().ending)
                controller.play(test::move(controller.game().line.position(), "c3:e5"));
        }

        AppContext context;
        PlayController controller{context.tables};
        PlayerGames games{context, controller};
    };

    struct Analyse {
        Analyse() {
            files.restore(state.restore(context.notices));
            connect(&tabs, &GameTabs::changed, &state, [this] { state.keep(files.state()); });
        }
        ~Analyse() { context.storage.flush(); }

        void save() const { files.findChild<QAction*>("save")->trigger(); }

        AppContext context;
        GameDocument document;
        GameTabs tabs{document};
        GameFiles files{context, tabs};
        AnalysisState state{context.storage, tabs};
        std::unique_ptr<QWidget> panel{&files.panel()};
    };

    static QString basePath() { return dataFolder() + "/base.pdn"; }

    /// Whatever the home holds now is what each round begins with.
    static void atEachWrite(const Job& job, const Job& check) {
        QFETCH(QString, fault);
        const QTemporaryDir before;
        test::unpack(dataFolder(), before.path());
        int nth = 1;
        for (bool hasStruck = true; hasStruck && !QTest::currentTestFailed(); ++nth) {
            QDir(dataFolder()).removeRecursively();
            test::unpack(before.path(), dataFolder());
            if (fault == "kill") {
                hasStruck = test::isKilledAtWrite(dataFolder(), nth, job, nth);
            } else {
                using enum test::WriteFault::Kind;
                const test::WriteFault failing(dataFolder(), nth,
                                               fault == "one failure" ? FailOnce : FailFromThen);
                job();
                hasStruck = failing.hasStruck();
            }
            check();
            QCOMPARE(test::filesIn(dataFolder()).filter("damaged"), QStringList());
            QCOMPARE(test::stateKeys("damaged/"), QStringList());
        }
        QVERIFY2(!QTest::currentTestFailed(), qPrintable("at write " + QString::number(nth - 1)));
        QVERIFY(nth > 10);
    }

    static void listFaults() {
        QTest::addColumn<QString>("fault");
        for (const char* fault : {"kill", "one failure", "lasting failure"})
            QTest::newRow(fault) << fault;
    }

    /// All rows but for their keys, of which some are random.
    static QStringList rowsHeld() {
        QStringList rows;
        for (const QString& key : test::stateKeys({}))
            rows << key.section('/', 0, 0) +
                        QString(test::stateText(key)).remove(QRegularExpression("tab/\\w+/\\w+"));
        rows.sort();
        return rows;
    }

private slots:
    void init() { QDir(dataFolder()).removeRecursively(); }
    void cleanupTestCase() { init(); }

    void aGameEnds_data() { listFaults(); }
    void aGameEnds() {
        {
            Play earlier;
            const GameSetup setup{.start = test::position("W:Wc3:Bd4"), .ballot = true};
            earlier.controller.start(setup);
            earlier.win();
            earlier.controller.start(setup);
        }
        atEachWrite([] { Play().win(); },
                    [] {
                        Play().win();
                        QCOMPARE(test::stateText("player/first/results/").count("won"), 2);
                        QCOMPARE(test::bytesOf(myGamesPath()).count("c3:e5"), 2);
                        QCOMPARE(test::bytesOf(myGamesPath()).count("[Date "), 2);
                        QCOMPARE(test::stateKeys("unfiled/"), QStringList());
                        QCOMPARE(test::stateKeys("play/").size(), 1);
                    });
    }

    void aGameIsSaved_data() { listFaults(); }
    void aGameIsSaved() {
        const QByteArray twin = "[White \"Twin\"]\n1. c3-d4 *\n\n";
        test::writeFile(basePath(), twin);
        {
            Analyse earlier;
            earlier.files.openAsBase(basePath());
            QTRY_VERIFY(earlier.tabs.origin(0).hasGame());
            earlier.document.editHere([](GameTree& tree, NodeId node) { tree.setComment(node, "mine"); });
        }
        test::writeFile(basePath(), twin + twin);
        atEachWrite([] { Analyse().save(); },
                    [twin] {
                        Analyse next;
                        QCOMPARE(next.tabs.count(), 1);
                        QVERIFY(!next.document.isModified() || test::stateText("tab/").contains("{mine}"));
                        if (next.document.isModified())
                            next.save();
                        next.context.storage.flush();
                        QVERIFY(!next.document.isModified());
                        const QByteArray base = test::bytesOf(basePath());
                        QVERIFY2(base.count("{mine}") == 1 && base.count("Twin") == 2 && base.endsWith(twin),
                                 base);
                    });
    }

    void aNewGameIsSaved_data() { listFaults(); }
    void aNewGameIsSaved() {
        Analyse().document.editHere([](GameTree& tree, NodeId node) { tree.setComment(node, "mine"); });
        const auto saveUnlessSaved = [] {
            const Analyse app;
            if (app.document.isModified()) {
                app.save();
                app.panel->findChild<GameDetailsDialog*>()->accept();
            }
        };
        atEachWrite(saveUnlessSaved, [saveUnlessSaved] {
            saveUnlessSaved();
            QVERIFY(!Analyse().document.isModified());
            QCOMPARE(test::bytesOf(myGamesPath()).count("{mine}"), 1);
        });
    }

    void oldFilesAreMigrated_data() { listFaults(); }
    void oldFilesAreMigrated() {
        const QString old = SHASHKI_TESTS "/release2/club/data";
        test::unpack(old, dataFolder());
        QVERIFY(migrateOldFiles().problems.empty());
        const QStringList rows = rowsHeld();
        const QStringList files = test::filesIn(migratedFolder());
        init();
        test::unpack(old, dataFolder());
        atEachWrite([] { migrateOldFiles(); },
                    [&] {
                        QVERIFY(migrateOldFiles().problems.empty());
                        QCOMPARE(rowsHeld(), rows);
                        QCOMPARE(test::filesIn(migratedFolder()).join(' '), files.join(' '));
                        QVERIFY(!QFile::exists(dataFolder() + "/profiles.json"));
                    });
    }
};

SHASHKI_TEST(EachWriteTest);

#endif

#include "each_write_test.moc"
