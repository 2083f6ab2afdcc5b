#include "kept/analysis_store.h"
#include "lines/move_table.h"
#include "open_analysis.h"
#include "rules/move_generator.h"
#include "support/built_tables.h"
#include "support/test_registry.h"

using namespace shashki;
using test::OpenAnalysis;

class ProvingTest : public QObject {
    Q_OBJECT

    static constexpr const char* levelEnding = "W:Wa3,c3,f4,h4:Bc5,d6,f6,h6";
    static constexpr int patience = 30'000;

    static QString verdict(const OpenAnalysis& app) {
        return app.part<ProofRow>().findChild<QLabel*>("proof")->text();
    }

private slots:
    void initTestCase() { test::copyBuiltTables(toPath(tablesFolder())); }
    void init() { OpenAnalysis::forgetUserFiles(); }

    void anEndingIsProvenUnaskedAndKept() {
        const OpenAnalysis app;
        QCOMPARE(verdict(app), "Engine's estimate, not proven");
        QVERIFY(!app.part<ProofRow>().proof().isProving());
        OpenAnalysis::paste(levelEnding);
        QTRY_COMPARE_WITH_TIMEOUT(verdict(app), "Draw, proven", patience);
        QCOMPARE(app.place.engine().findChild<QLabel*>("score")->text(), "Draw");
        QVERIFY(!app.part<OutcomeBar>().isVisible());
        QVERIFY(app.context.analysis->proofOf(test::position(levelEnding)).isExact());
    }

    void aKeptBoundShowsAndRulesOutTheLoss() {
        const OpenAnalysis app;
        const Position position = test::line("", "c3-d4 b6-a5").position();
        app.context.analysis->keepProof(position, {.atMost = TableResult::Draw});
        OpenAnalysis::paste(test::fen(position));
        QTRY_COMPARE_WITH_TIMEOUT(verdict(app), "Black cannot lose", patience);
        QCOMPARE(app.part<ProofRow>().withinProof({0.25, 0.5, 0.25}).win, 0);
    }

    void theTableOfMovesSaysWhatIsProven() {
        OpenAnalysis app;
        app.window.resize(1920, 1040);
        const auto scores = [&] {
            QStringList texts;
            for (const MoveTable::Row& row : app.part<MoveTable>().rows())
                texts << row.score;
            return texts;
        };
        const QRegularExpression estimate(R"(\d\.\d)");
        OpenAnalysis::paste(levelEnding);
        QTRY_COMPARE_WITH_TIMEOUT(verdict(app), "Draw, proven", patience);
        QTRY_VERIFY_WITH_TIMEOUT(scores().contains("draws"), patience);
        QVERIFY2(scores().filter(estimate).empty(), qPrintable(scores().join(',')));
        OpenAnalysis::paste("W:Wc1,a3,e3,g3,d4:Ba5,d6,f6,h6,b8");
        QTRY_COMPARE_WITH_TIMEOUT(verdict(app), "White wins, proven", patience);
        QTRY_VERIFY_WITH_TIMEOUT(!scores().filter(QRegularExpression(R"(^wins( in \d|$))")).empty(),
                                 patience);
    }

    void theProofAnswersEachTry() {
        OpenAnalysis app;
        OpenAnalysis::paste(levelEnding);
        QTRY_COMPARE_WITH_TIMEOUT(verdict(app), "Draw, proven", patience);
        app.choose("walk-proof");
        QVERIFY(app.says("Try any move for White"));
        for (const char* attempt : {"c3 b4", "h4 g5"}) {
            test::click(app.view, attempt);
            QTRY_COMPARE_WITH_TIMEOUT(app.document.lineSoFar().plies(), 2, patience);
            const ResultBounds bounds =
                Prover({1, 8, test::builtTables()}).prove(app.document.position(), {}).bounds;
            QVERIFY(bounds.atMost <= TableResult::Draw);
            OpenAnalysis::press(Qt::Key_Left);
            OpenAnalysis::press(Qt::Key_Left);
        }
        OpenAnalysis::press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!app.says("Try any move"));
    }

    void aWinIsPromisedOnlyWhereNoCountDrawsIt() {
        OpenAnalysis app;
        OpenAnalysis::paste("W:Wc1,a3,e3,g3,d4:Ba5,d6,f6,h6,b8");
        QTRY_COMPARE_WITH_TIMEOUT(verdict(app), "White wins, proven", patience);

        // Three kings have 15 moves to win in, and waste 12 of them.
        OpenAnalysis::paste(
            "[FEN \"W:WKa1,Kb8,Kc3:BKc1\"] c3-d4 c1-h6 d4-e5 h6-c1 e5-f6 c1-h6 f6-h8 h6-c1 h8-d4 c1-h6 d4-e5 "
            "h6-c1 e5-f6 c1-h6 f6-h8 h6-c1 h8-e5 c1-h6 e5-d4 h6-c1 d4-h8 c1-h6 h8-f6 h6-c1 *");
        QCOMPARE(app.document.lineSoFar().plies(), 24);
        QTRY_COMPARE_WITH_TIMEOUT(verdict(app), "White wins in theory, proven", patience);
        QTRY_VERIFY_WITH_TIMEOUT(!app.engine.isSearching(), patience);
        QCOMPARE(verdict(app), "White wins in theory, proven");
    }
};

SHASHKI_TEST(ProvingTest);
#include "proving_test.moc"
