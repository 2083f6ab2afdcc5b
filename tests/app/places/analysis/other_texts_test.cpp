#include "open_analysis.h"
#include "place/clock_words.h"
#include "reading/reading_dialog.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QListWidget>
#include <QTableView>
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

    static QTextBrowser& page() { return *QApplication::activeModalWidget()->findChild<QTextBrowser*>(); }

    QString fileWith(const char* name, const QByteArray& bytes) const {
        test::writeFile(folder_.filePath(name), bytes);
        return folder_.filePath(name);
    }

    QTemporaryDir folder_;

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
        QVERIFY(copiedBy(app, "copy-lidraughts").contains("{[%cal G1811] Solid.}"));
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
        app.window.openFile(fileWith("slip.pdn", "[Site \"\"] 1. cd4 ba5 3. gh4 *"));
        QTRY_VERIFY(app.says("Move 2 is missing"));
        OpenAnalysis::paste("Белые: a3; чёрные: b6. Ход за чёрными.");
        app.answer("Open");
        QCOMPARE(app.shownFen(), "B:Wa3:Bb6");
        QVERIFY(!app.says("Move 2 is missing"));
    }

    void aClickTurnsARemarkIntoAMoveAndBack() {
        OpenAnalysis app;
        const QByteArray text = "<b>Урок</b>\n1. ed4 ba5\nИнтересно 2. gh4 с игрой.";
        OpenAnalysis::paste(text);
        QVERIFY(page().toPlainText().contains("<b>Урок</b>"));
        for (const bool isInDoubt : {true, false, true}) {
            QCOMPARE(page().toPlainText().contains("part of a remark"), isInDoubt);
            emit page().anchorClicked(QUrl("0/" + QString::number(text.indexOf("2. gh4"))));
        }
        app.answer("Open");
        QCOMPARE(app.written(), "1. e3-d4 b6-a5 {Интересно} 2. g3-h4 {с игрой.}");
    }

    void aTypoIsCorrectedBesideItsResult() {
        OpenAnalysis app;
        OpenAnalysis::paste("Белые: a2. Чёрные: b6.");
        QVERIFY(page().toPlainText().contains("a2 is a light"));
        QApplication::activeModalWidget()->findChild<QPlainTextEdit*>()->setPlainText(
            "Белые: a3. Чёрные: b6.");
        app.answer("Open");
        QCOMPARE(app.shownFen(), "W:Wa3:Bb6");
    }

    void aPageOfProblemsBecomesASetInOneStep() {
        OpenAnalysis app;
        app.window.openFile(fileWith("page.txt", "№ 1. Белые: a3. Чёрные: b6.\n№ 2. Белые: c3. Чёрные: d6.\n"
                                                 "Ответы\n№ 1. 1. ab4\n№ 2. 1. cd4 dc5 2. d:b6"));
        QTRY_VERIFY(OpenAnalysis::isAsking());
        QApplication::activeModalWidget()->findChild<QPushButton*>("make-exercises")->click();
        TrainingController& training = app.window.places().training.controller();
        QTRY_COMPARE(training.library().setName(), "page - exercises");
        QCOMPARE(training.list().size(), 2U);
        QCOMPARE(training.list()[1].solution.plies(), 3);
        QCOMPARE(training.list()[1].title.text(), "№ 2.");
    }

    void aTypedResultIsTheGames() {
        OpenAnalysis app;
        app.place.stage().askForTypedMove();
        QTest::keyClicks(QApplication::focusWidget(), "1. cd4 ba5 0-1 ");
        QCOMPARE(app.written(), "1. c3-d4 b6-a5");
        QCOMPARE(app.document.record().result, GameResult::BlackWins);
        app.place.paste("2. gh4 1/2-1/2");
        QCOMPARE(app.document.record().result, GameResult::Draw);
    }

    void anotherEncodingIsOfferedAndItsRewritingAnnounced() {
        OpenAnalysis app;
        const QByteArray bytes = "[White \"B\xE7rzi\xF2\xF0\"]\n1. c3-d4 *\n";
        const QString path = fileWith("baltic.pdn", bytes);
        app.window.openFile(path);
        QTRY_VERIFY(app.says("is taken to be in"));
        app.context.notices.waiting().back().onAccepted();
        auto* list = QApplication::activeModalWidget()->findChild<QListWidget*>();
        list->setCurrentItem(list->findItems("Bērziņš", Qt::MatchStartsWith).at(0));
        app.answer("Read it so");
        QTRY_COMPARE(app.document.record().tags.value("White"), "Bērziņš");
        app.place.paste("b6-a5");
        app.choose("save");
        QVERIFY(
            qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->text().contains("baltic.pdn.bak"));
        QCOMPARE(test::bytesOf(path), bytes);
        app.answer("Rewrite it");
        QTRY_VERIFY(test::bytesOf(path).contains("Bērziņš"));
        QCOMPARE(test::bytesOf(path + ".bak"), bytes);
    }

    void eachKindOfFileOpensAsWhatItIs() {
        OpenAnalysis app;
        app.window.openFile(fileWith(
            "pupil.pdn",
            resultsFileOf(
                {.pupil = "Аня",
                 .set = "1",
                 .day = QDate(2026, 1, 1),
                 .answers = {{.id = "0123456789abcdef", .firstTry = TryResult::Solved, .isSolved = true}}})));
        QVERIFY(OpenAnalysis::isAsking());
        QTRY_COMPARE(QApplication::activeModalWidget()->findChild<QTableView*>()->model()->rowCount() > 0,
                     true);
        QApplication::activeModalWidget()->close();
        QTRY_VERIFY(!OpenAnalysis::isAsking());

        QVERIFY(writeBackup(folder_.filePath("copy")));
        app.window.openFile(folder_.filePath("copy"));
        QTRY_VERIFY(OpenAnalysis::isAsking());
        QVERIFY(QApplication::activeModalWidget()->findChild<QPushButton*>("restore"));
        app.answer("Cancel");

        QFileOpenEvent opening(fileWith("book", test::bytesOf(":/books/endgame.json")));
        QCoreApplication::sendEvent(&app.window, &opening);
        QTRY_VERIFY_WITH_TIMEOUT(app.context.shelf.books().own != nullptr, 60'000);
        QCOMPARE(&app.window.currentPlace(), &app.window.places().books);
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
