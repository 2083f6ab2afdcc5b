#include "coach/review_notes.h"
#include "collection/bases_panel.h"
#include "editor/position_editor.h"
#include "open_analysis.h"
#include "support/test_registry.h"

#include <QSignalSpy>

using namespace shashki;
using test::bytesOf;
using test::OpenAnalysis;

/// A game that is saved goes into its own place, once.
class SavingGamesTest : public QObject {
    Q_OBJECT

    static GameListView& listOf(const OpenAnalysis& app) { return app.part<GameListView>(); }

    bool openBase(OpenAnalysis& app, int games) const {
        app.place.files().openFile(path_);
        return QTest::qWaitFor([&] { return listOf(app).model()->rowCount() == games; }, 60'000);
    }

    static void openRow(const OpenAnalysis& app, int row) {
        emit listOf(app).activated(listOf(app).model()->index(row, 0));
    }

    static void comment(OpenAnalysis& app, const char* words) {
        app.document.edit(
            [words](GameRecord& game, NodeId& /*current*/) { game.tree.setComment(NodeId::Root, words); });
    }

    static bool save(OpenAnalysis& app) {
        app.choose("save");
        return QTest::qWaitFor([&] { return !app.document.isModified(); }, 30'000);
    }

    static bool saveAsks(OpenAnalysis& app) {
        app.choose("save");
        return QTest::qWaitFor([&] { return OpenAnalysis::isAsking() || !app.document.isModified(); },
                               30'000) &&
               OpenAnalysis::isAsking();
    }

    /// Each game's comment, or a dash.
    QString comments() const {
        QStringList found;
        for (const QString& game : QString::fromUtf8(bytesOf(path_)).split("[White ").mid(1))
            found << (game.contains('{') ? game.section('{', 1).section('}', 0, 0) : "-");
        return found.join(' ');
    }

    const QByteArray game_ = "[White \"A\"]\n\n1. c3-d4 b6-a5 *\n\n";
    const QByteArray other_ = "[White \"B\"]\n\n1. a3-b4 *\n\n";
    std::unique_ptr<QTemporaryDir> folder_;
    QString path_;

private slots:
    void init() {
        OpenAnalysis::forgetUserFiles();
        QFile::remove(myGamesPath());
        folder_ = std::make_unique<QTemporaryDir>();
        path_ = test::writeFile(folder_->filePath("base.pdn"), game_ + other_);
    }

    void quittingRightAfterASaveDoesNotDoubleTheGame() {
        {
            OpenAnalysis app;
            QVERIFY(openBase(app, 2));
            comment(app, "first");
            app.choose("save");
            QVERIFY(app.window.close());
        }
        OpenAnalysis app;
        comment(app, "second");
        QVERIFY(save(app));
        QCOMPARE(comments(), "second -");
    }

    void anEditOfOneOfIdenticalGamesGoesIntoThatOne_data() {
        QTest::addColumn<bool>("losesIndex");
        QTest::newRow("restart") << false;
        QTest::newRow("index lost") << true;
    }
    void anEditOfOneOfIdenticalGamesGoesIntoThatOne() {
        test::writeFile(path_, game_.repeated(4));
        {
            OpenAnalysis app;
            QVERIFY(openBase(app, 4));
            openRow(app, 2);
            comment(app, "mine");
            listOf(app).selectRow(1);
            app.choose("delete-games");
            app.answer("Delete");
            QTRY_COMPARE(listOf(app).model()->rowCount(), 3);
        }
        QFETCH(bool, losesIndex);
        QVERIFY(!losesIndex || QDir(dataFolder() + "/index").removeRecursively());
        OpenAnalysis app;
        QVERIFY(save(app));
        QCOMPARE(comments(), "- mine -");
    }

    void aGameThatWasChangedElsewhereIsAskedAbout_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("Replace it") << "ours -";
        QTest::newRow("Add as a new game") << "theirs - ours";
    }
    void aGameThatWasChangedElsewhereIsAskedAbout() {
        OpenAnalysis app;
        QVERIFY(openBase(app, 2));
        comment(app, "ours");
        {
            OpenAnalysis second;
            QVERIFY(openBase(second, 2));
            comment(second, "theirs");
            QVERIFY(save(second));
        }
        QVERIFY(saveAsks(app));
        QCOMPARE(comments(), "theirs -");
        app.answer(QTest::currentDataTag());
        QTRY_VERIFY(!app.document.isModified());
        QTEST(comments(), "expected");
    }

    void aGameThatWasChangedElsewhereOpensAsItIsNow() {
        OpenAnalysis app;
        QVERIFY(openBase(app, 2));
        test::writeFile(path_, QByteArray(game_).replace("1. ", "{theirs} 1. ") + other_ + other_);
        QVERIFY(openBase(app, 3));
        openRow(app, 0);
        QVERIFY(app.written().contains("{theirs}"));
        comment(app, "ours");
        QVERIFY(save(app));
        QCOMPARE(comments(), "ours - -");
    }

    void aBatchReviewDoesNotHideAChangeMadeElsewhere() {
        OpenAnalysis app;
        QVERIFY(openBase(app, 2));
        comment(app, "ours");
        test::writeFile(path_, QByteArray(game_).replace("1. ", "{theirs} 1. "));
        QVERIFY(openBase(app, 1));
        app.place.files().panel().batch().start(listOf(app).games(), {.depth = 1});
        QTRY_VERIFY(app.says("is finished"));
        QVERIFY(saveAsks(app));
        app.answer("Cancel");
        QVERIFY(bytesOf(path_).contains("theirs"));
    }

    void aSavedGameCanBeCopiedWithinItsFile() {
        OpenAnalysis app;
        path_ = myGamesPath();
        test::writeFile(path_, game_);
        QVERIFY(openBase(app, 1));
        openRow(app, 0);
        comment(app, "mine");
        QVERIFY(save(app));
        app.choose("save-as-new");
        app.answer("Save");
        QTRY_COMPARE(comments(), "mine mine");
    }

    void aDeletedGameIsNotSavedOverItsTwin() {
        test::writeFile(path_, game_.repeated(2));
        OpenAnalysis app;
        QVERIFY(openBase(app, 2));
        comment(app, "mine");
        listOf(app).selectRow(0);
        app.choose("delete-games");
        app.answer("Delete");
        QTRY_COMPARE(listOf(app).model()->rowCount(), 1);
        QVERIFY(saveAsks(app));
        app.answer("Add as a new game");
        QTRY_COMPARE(comments(), "- mine");
    }

    void savingIntoABaseThatWasCutShortSaysSoAndKeepsItWhole() {
        OpenAnalysis app;
        QVERIFY(openBase(app, 2));
        test::writeFile(path_, game_ + other_.first(20));
        comment(app, "mine");
        QVERIFY(save(app));
        QCOMPARE(bytesOf(path_ + ".bak"), game_ + other_);
        QTRY_VERIFY(app.says("base.pdn.bak"));
    }

    void aPlayedGameIsSavedInItsPlace_data() {
        QTest::addColumn<bool>("isRenamed");
        QTest::newRow("renamed") << true;
        QTest::newRow("other language") << false;
    }
    void aPlayedGameIsSavedInItsPlace() {
        path_ = myGamesPath();
        OpenAnalysis app;
        app.window.showPlace(app.play);
        app.controller.start({.start = test::line("W:Wc3:Bd4").start()});
        test::click(app.board, "c3 e5");
        QTRY_VERIFY(bytesOf(path_).contains("c3:e5"));
        QFETCH(bool, isRenamed);
        const auto backToEnglish =
            qScopeGuard([&] { app.context.settings.set(languageSetting, Language::English); });
        if (isRenamed)
            app.context.profiles.rename(app.context.profiles.current().id, "Новое имя");
        else
            app.context.settings.set(languageSetting, Language::Russian);
        app.choose("analyse-game");
        comment(app, "mine");
        QVERIFY(save(app));
        QCOMPARE(comments(), "mine");
    }

    void aBatchReviewLeavesTheEditorAndTheUndo() {
        OpenAnalysis app;
        QVERIFY(openBase(app, 2));
        comment(app, "mine");
        const QSignalSpy listed(listOf(app).model(), &QAbstractItemModel::modelReset);
        QVERIFY(save(app));
        QTRY_VERIFY(!listed.empty());
        app.choose("review-games");
        app.answer("Quick");
        app.choose("set-up");
        QTRY_VERIFY_WITH_TIMEOUT(!storedReview(app.document.record().tree).moves.empty(), 30'000);
        QVERIFY(app.part<PositionEditor>().isVisible());
        QVERIFY(!app.document.isModified());
        app.document.undo();
        app.document.undo();
        QCOMPARE(app.written(), "1. c3-d4 b6-a5");
    }

    void closingAsksIfFinishedReviewsCannotBeWritten() {
        OpenAnalysis app;
        QVERIFY(openBase(app, 2));
        QVERIFY(QDir().mkdir(path_ + ".lock"));
        app.place.files().panel().batch().start(listOf(app).games(), {.depth = 1});
        QTRY_VERIFY(app.says("The review of the games has stopped."));
        QVERIFY(!app.window.close());
        app.answer("Cancel");
        QVERIFY(QDir().rmdir(path_ + ".lock"));
        QVERIFY(app.window.close());
        QVERIFY(bytesOf(path_).contains("[%review"));
    }

    void aGameThatIsRewrittenWhileTheQuestionStandsIsStillDeleted() {
        OpenAnalysis app;
        QVERIFY(openBase(app, 2));
        comment(app, "mine");
        listOf(app).selectRow(0);
        app.choose("save");
        app.choose("delete-games");
        QTRY_VERIFY(!app.document.isModified());
        app.answer("Delete");
        QTRY_COMPARE(comments(), "-");
    }
};

SHASHKI_TEST(SavingGamesTest);
#include "saving_games_test.moc"
