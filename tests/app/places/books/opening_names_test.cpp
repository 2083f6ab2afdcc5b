#include "analysis/analysis_place.h"
#include "open_books.h"
#include "support/base_games.h"
#include "support/test_registry.h"

using namespace shashki;
using test::OpenBooks;

class OpeningNamesTest : public QObject {
    Q_OBJECT

    static AnalysisPlace& analyse(OpenBooks& app, const QString& text) {
        AnalysisPlace& analysis = app.places.analysis;
        app.window.showPlace(analysis);
        OpenBooks::paste(text);
        return analysis;
    }

    static QString shownName(AnalysisPlace& analysis) {
        return analysis.stage().strip(Side::White).state().detail;
    }

    static QString copiedPdn() {
        OpenBooks::press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        return QGuiApplication::clipboard()->text();
    }

private slots:
    void init() { OpenBooks::forgetUserFiles(); }

    void analyseShowsTheNameAndWritesIt() {
        OpenBooks app;
        AnalysisPlace& analysis = analyse(app, test::stakeMoves);
        QCOMPARE(shownName(analysis), "Stake");
        OpenBooks::press(Qt::Key_Home);
        QCOMPARE(shownName(analysis), "");
        QVERIFY(copiedPdn().contains("[Opening \"Stake\"]"));
        OpenBooks::press(Qt::Key_S, Qt::ControlModifier);
        app.clickButton("Save");
        QTRY_VERIFY(!analysis.document().isModified());
        QCOMPARE(test::recordIn(myGamesPath(), 0).tags.value("Opening"), "Stake");
    }

    void theUsersOwnTagStays() {
        OpenBooks app;
        AnalysisPlace& analysis = analyse(app, test::pdnGame(test::stakeMoves, "*", "[Opening \"My way\"]"));
        QCOMPARE(shownName(analysis), "My way");
        QVERIFY(copiedPdn().contains("[Opening \"My way\"]") && !copiedPdn().contains("Stake"));
    }

    void aFileOpenedAtTheStartHasItsOpeningsNamed() {
        QFile file(QDir::home().filePath("stake.pdn"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(test::pdnGame(test::stakeMoves, "*")) > 0 &&
                file.flush());
        const test::OpenWindow app;
        GameFiles& files = app.places.analysis.files();
        files.openFile(file.fileName());
        QTRY_COMPARE_WITH_TIMEOUT(files.finder().found()->size(), 1, 60'000);
        QCOMPARE((*files.finder().found())[0].opening(), "Stake");
    }

    void theReviewKnowsBookMoves() {
        OpenBooks app;
        AnalysisPlace& analysis =
            analyse(app, test::text(Position::start(), app.explorer.moves().front().move));
        OpenBooks::press(Qt::Key_R, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(analysis.review().isComplete(), 60'000);
        QVERIFY(analysis.review().review().moves.front().judgement == Judgement::Book);
    }
};

SHASHKI_TEST(OpeningNamesTest);
#include "opening_names_test.moc"
