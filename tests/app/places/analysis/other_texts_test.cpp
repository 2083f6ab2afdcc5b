#include "open_analysis.h"
#include "place/clock_words.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;
using test::OpenAnalysis;

/// Games from sites and books, on their way in and out of Analyse.
class OtherTextsTest : public QObject {
    Q_OBJECT

    static QString copiedBy(const OpenAnalysis& app, const char* command) {
        app.choose(command);
        return QGuiApplication::clipboard()->text().simplified();
    }

private slots:
    void init() { OpenAnalysis::forgetUserFiles(); }

    void commandsAreShownAsTimesAndDrawingsOrNotAtAll() {
        const OpenAnalysis app;
        OpenAnalysis::paste("[Site \"\"] 1. 22-18 {[%clock w1:02:59 B0:03:00][%own 1]} 11-15 {Solid. [%emt "
                            "0:00:07][%cal G1811]} *");
        QCOMPARE(app.printed(), "c3-d4 f6-e5 Solid.");
        const GameTree& tree = app.document.tree();
        QCOMPARE(shortTimes(tree, tree.parent(tree.endOfLine())), "1:02:59");
        QCOMPARE(timesInWords(tree, tree.endOfLine()), "Time taken: 0:07");
        QVERIFY(!app.view.marks().arrows.empty());
        QVERIFY(
            copiedBy(app, "copy-pdn").contains("[%own 1]} 1... f6-e5 {[%cal Gd4f6] [%emt 0:00:07] Solid.}"));
        QVERIFY(copiedBy(app, "copy-lidraughts").contains("{[%cal G1811] [%emt 0:00:07] Solid.}"));
    }

    void aCopyFollowsTheCapturesSetting() {
        const OpenAnalysis app;
        OpenAnalysis::paste("1. cd4 fe5 2. df6");
        QVERIFY(copiedBy(app, "copy-pdn").contains("d4:f6"));
        app.choose("captures=x");
        QVERIFY(copiedBy(app, "copy-pdn").contains("d4xf6"));
    }

    void aWarningStaysUntilTheNextGame() {
        OpenAnalysis app;
        OpenAnalysis::paste("[Site \"\"] 1. cd4 ba5 3. gh4 *");
        QVERIFY(app.says("Move 2 is missing"));
        OpenAnalysis::paste("Белые: a3; чёрные: b6. Ход за чёрными.");
        QCOMPARE(app.shownFen(), "B:Wa3:Bb6");
        QVERIFY(!app.says("Move 2 is missing"));
    }

    void aGameWithATypoIsOfferedUpToThere() {
        OpenAnalysis app;
        OpenAnalysis::paste("1. cd4 ba5 2. b2-b4 fg5");
        QCOMPARE(app.printed(), "");
        app.answer("Open up to there");
        QCOMPARE(app.written(), "1. c3-d4 b6-a5 {2. b2-b4 fg5}");
    }
};

SHASHKI_TEST(OtherTextsTest);
#include "other_texts_test.moc"
