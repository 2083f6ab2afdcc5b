#include "collection/bases_panel.h"
#include "open_books.h"
#include "support/base_games.h"
#include "support/test_registry.h"

using namespace shashki;
using test::OpenBooks;

/// A tournament player's repertoire, opponent and traps.
class PreparingForAGameTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static ReportView& report(const OpenBooks& app) {
        const auto views = app.place.panel().findChildren<ReportView*>();
        return **std::ranges::find_if(views, &QWidget::isVisible);
    }

    /// The first row of a section, if it has `text`.
    static QTreeWidgetItem* firstRow(const OpenBooks& app, const QString& section, const QString& text = {}) {
        const QTreeWidgetItem* found = report(app).findItems(section, Qt::MatchStartsWith).value(0);
        QTreeWidgetItem* row = found ? found->child(0) : nullptr;
        return row && row->text(0).replace(QChar::Nbsp, ' ').contains(text) ? row : nullptr;
    }

    static void clickFirstRow(const OpenBooks& app, const QString& section, const QString& text = {}) {
        QTRY_VERIFY_WITH_TIMEOUT(firstRow(app, section, text), patience);
        QCoreApplication::processEvents();
        QTreeWidgetItem* row = firstRow(app, section);
        report(app).scrollToItem(row);
        QTest::mouseClick(report(app).viewport(), Qt::LeftButton, {},
                          report(app).visualItemRect(row).center());
    }

    static void addLine(const OpenBooks& app, const QString& moves) {
        const Line line = test::line({}, moves);
        app.explorer.open(line);
        app.choose("add-to-repertoire");
        QTRY_VERIFY_WITH_TIMEOUT(app.context.repertoires.of(app.view.nearSide())->has(line), patience);
    }

    static void playDrill(const OpenBooks& app) {
        ExerciseSession& session = app.places.training.controller().session();
        session.setPause({});
        while (!session.isOver()) {
            QTRY_VERIFY_WITH_TIMEOUT(session.takesMoves() || session.isOver(), patience);
            if (const std::optional<Move> move = solutionMove(session.exercise(), session.line()))
                session.attempt(*move);
        }
    }

    QTemporaryDir folder_;
    QString base_ = test::writeFile(
        folder_.filePath("rivals.pdn"),
        test::pdnGame("cd4 ba5 2. bc3", "0-1", "[White \"A\"][Black \"Семёнов А.\"][Date \"2001\"]") +
            test::pdnGame("cd4 ba5 2. dc5", "1-1", "[White \"A\"][Black \"Семенов Андрей\"][Date \"2002\"]") +
            test::pdnGame("cd4 hg5 2. bc3", "1-0", "[White \"B\"][Black \"Семёнов А.\"][Date \"2002\"]") +
            test::pdnGame("cd4 hg5 2. gh4", "1-0", "[White \"C\"][Black \"Семёнов А.\"][Date \"2003\"]"));

private slots:
    void init() { OpenBooks::forgetUserFiles(); }

    void aWeakLineIsAnsweredAndDrilledAndAllComesBack() {
        {
            OpenBooks app;
            app.window.openFile(base_);
            PlayerStrip& strip = app.places.analysis.stage().strip(Side::Black);
            QTRY_COMPARE(strip.state().name, "Семёнов А.");
            strip.repaint();
            QTest::mouseClick(&strip, Qt::LeftButton, {}, {strip.height() + 20, strip.height() / 4});
            QCOMPARE(&app.window.currentPlace(), &app.place);
            clickFirstRow(app, "Scores badly", "1. c3-d4 h6-g5");
            OpenBooks::press(Qt::Key_Right);
            OpenBooks::press(Qt::Key_F4);
            QTRY_VERIFY_WITH_TIMEOUT(app.says("is now in your repertoire for White"), patience);
            app.clickButton("Drill it");
            QVERIFY(app.drilled() && app.drilled()->solution == app.explorer.line());
            playDrill(app);
        }
        const OpenBooks app;
        QTRY_VERIFY_WITH_TIMEOUT(firstRow(app, "Against your repertoire"), patience);
        QCOMPARE(firstRow(app, "Against your repertoire")->parent()->childCount(), 2);
        QCOMPARE(test::gamesIn(app.context.repertoires.path(Side::White))->size(), 1);
        ExerciseLibrary& library = app.places.training.controller().library();
        QVERIFY(library.due(QDate::currentDate()).empty());
        QCOMPARE(library.due(QDate::currentDate().addDays(1)).size(), 1U);
    }

    void spellingsAreJoinedAndFiltersComeBack() {
        {
            OpenBooks app;
            app.window.openFile(base_);
            app.places.analysis.panel().findChild<QLineEdit*>("player")->setText("семенов");
            emit app.places.analysis.wanted(wish::ShowOpponent{"Семёнов А.", Side::Black});
            QTRY_VERIFY_WITH_TIMEOUT(firstRow(app, "Names", "Семёнов А."), patience);
            firstRow(app, "Names")->parent()->child(1)->setCheckState(0, Qt::Checked);
            app.place.panel().findChild<QLineEdit*>("toYear")->setText("2002");
        }
        const OpenBooks app;
        QTRY_VERIFY_WITH_TIMEOUT(firstRow(app, "By year", "2002"), patience);
        QCOMPARE(firstRow(app, "By year")->text(1), "2");
        QCOMPARE(app.places.analysis.files().panel().browser().filters().filter().player, "семенов");
    }

    void theTableMarksMyMovesGapsAndHowHardAMoveIsToAnswer() {
        const OpenBooks app;
        addLine(app, "cd4 dc5 bc3 fg5 cb4");
        app.explorer.open(test::line({}, "cd4"));
        QVERIFY(app.row("d6-c5").contains("has an answer") && app.row("b6-a5").contains("has no answer"));
        QTRY_VERIFY_WITH_TIMEOUT(app.row("d6-c5").contains(QRegularExpression("repl.* hold|reply is forced")),
                                 patience);
        app.explorer.open(test::line({}, "cd4 fg5 bc3"));
        QVERIFY(app.row("d6-c5").contains("has an answer"));
        app.explorer.play(std::array{test::move(app.explorer.position(), "dc5")});
        QVERIFY(app.row("c3-b4").contains("In your repertoire"));
        app.choose("flip");
        QVERIFY(!app.row("c3-b4").contains("repertoire"));
    }

    void aLineIsNamedLengthenedAndRemoved() {
        OpenBooks app;
        addLine(app, "cd4 dc5 bc3");
        addLine(app, "cd4 ba5 dc5");
        app.choose("show-preparing");
        clickFirstRow(app, "Your lines", "d6-c5");
        app.choose("name-line");
        app.window.findChild<QLineEdit*>("name")->setText("Против <Петрова>");
        app.clickButton("Save");
        app.activate();
        addLine(app, "cd4 dc5 bc3 fg5 cb4");
        QVERIFY(firstRow(app, "Your lines", "Против <Петрова> · 1. c3-d4 d6-c5 2. b2-c3 f6-g5 3. c3-b4"));
        app.choose("remove-line");
        app.clickButton("Remove");
        QTRY_COMPARE(app.context.repertoires.lines(Side::White).size(), 1U);

        app.context.profiles.add("Another");
        QVERIFY(app.context.repertoires.of(Side::White)->isEmpty());
    }

    void aGameAndABaseSayWhereTheyLeft() {
        OpenBooks app;
        addLine(app, "cd4 ba5 dc5");
        app.window.openFile(base_);
        QTRY_VERIFY(app.places.analysis.document().record().tags.value("White") == "A");
        emit app.places.books.wanted(wish::Analyse{{.tree = GameTree(test::line({}, "cd4 ba5 gh4"))}});
        QVERIFY(app.says(
            "White left your repertoire for White with 2.\u00A0g3-h4. You had prepared 2.\u00A0d4-c5."));

        app.choose("compare-bases");
        clickFirstRow(app, "In the bases: commonest replies", "h6-g5");
        app.clickButton("Add the best answer");
        QTRY_COMPARE_WITH_TIMEOUT(app.context.repertoires.lines(Side::White).size(), 2U, patience);
        QVERIFY(
            !app.context.repertoires.of(Side::White)->moves(test::line({}, "cd4 hg5").position()).empty());
    }

    void theComputerTestsTheRepertoireAndTheEndSaysWhoLeftIt() {
        OpenBooks app;
        addLine(app, "ab4 hg5 gh4");
        app.choose("show-preparing");
        app.choose("test-repertoire");
        app.clickButton("Start");
        app.activate();
        test::click(app.board, "a3 b4");
        QTRY_COMPARE_WITH_TIMEOUT(app.moves(), "a3-b4 h6-g5", patience);
        test::click(app.board, "b4 a5");
        app.controller.resign();
        QVERIFY(app.says("You had prepared 2.\u00A0g3-h4"));
        app.window.findChild<PlayPanel*>()->findChild<QAction*>("drill-departure")->trigger();
        QVERIFY(app.drilled() && app.drilled()->solution == test::line({}, "ab4 hg5 gh4"));
    }

    void theComputerOpensAsTheOpponentDoes() {
        OpenBooks app;
        app.context.library.open(base_);
        app.place.showOpponent("B", Side::White);
        QTRY_VERIFY_WITH_TIMEOUT(app.command("spar")->isEnabled(), patience);
        app.choose("spar");
        app.clickButton("Start");
        app.activate();
        QTRY_VERIFY_WITH_TIMEOUT(app.controller.isPersonToMove(), patience);
        test::click(app.board, "h6 g5");
        QTRY_COMPARE_WITH_TIMEOUT(app.moves(), "c3-d4 h6-g5 b2-c3", patience);
    }

    void aTrapIsFoundFromAnalyseAndGoesIntoTheRepertoire() {
        OpenBooks app;
        emit app.place.wanted(
            wish::Analyse{{.tree = GameTree(test::line({}, "cd4 dc5 bc3 fg5 cb4 gh4 b:d6 e:c5"))}});
        OpenBooks::press(Qt::Key_F7);
        auto* traps = app.place.panel().findChild<ChoiceList*>("traps");
        QTRY_VERIFY_WITH_TIMEOUT(traps->isVisible() && traps->count() > 0, patience);
        traps->moveSelection(1);
        app.choose("add-trap");
        QTRY_VERIFY_WITH_TIMEOUT(app.context.repertoires.of(Side::White)->has(app.explorer.line()), patience);
    }

    void aFileThatCannotBeWrittenIsToldAndNothingIsClaimed() {
        const OpenBooks app;
        test::writeFile(dataFolder() + "/repertoires", "a file in the place of the folder");
        app.explorer.open(test::line({}, "cd4"));
        app.choose("add-to-repertoire");
        QTRY_VERIFY(app.says("Your repertoire is unchanged."));
        QVERIFY(app.context.repertoires.of(Side::White)->isEmpty());
    }
};

SHASHKI_TEST(PreparingForAGameTest);
#include "preparing_for_a_game_test.moc"
