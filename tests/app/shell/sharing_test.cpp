#include "analysis/analysis_place.h"
#include "open_window.h"
#include "printed/game_parser.h"
#include "printed/pdn_reader.h"
#include "share/board_picture.h"
#include "share/printing.h"
#include "share/printout_dialog.h"
#include "storage/user_folders.h"
#include "support/painted_words.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>

#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

using namespace shashki;

class SharingTest : public QObject {
    Q_OBJECT

    /// The words on a page in the order of painting, without the coordinates of its diagrams.
    static QString wordsOn(const Printout& printout, int page) {
        test::PaintedWords paper(paperSize.toSize());
        QPainter painter(&paper);
        printout.paintPage(painter, {{}, paperSize}, page);
        return paper.words().remove(QChar(0x2060)).remove("a 1 b 2 c 3 d 4 e 5 f 6 g 7 h 8").simplified();
    }

    static QImage imageOf(const Printout& printout, int page) {
        QImage image((paperSize / 3).toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        printout.paintPage(painter, image.rect(), page);
        return image;
    }

#ifdef QT_SVG_LIB
    /// Of every `step`th pixel of every `step`th row, those that differ by more than `shades` of grey.
    static int unlikePixels(const QImage& png, const QByteArray& drawing, int step, int shades) {
        QImage svg(png.size(), QImage::Format_ARGB32);
        svg.fill(Qt::transparent);
        QPainter painter(&svg);
        QSvgRenderer(drawing).render(&painter);
        const auto onWhite = [](QRgb colour) { return 255 - (255 - qGray(colour)) * qAlpha(colour) / 255; };
        int unlike = 0;
        for (int y = 0; y < png.height(); y += step)
            for (int x = 0; x < png.width(); x += step)
                unlike += std::abs(onWhite(png.pixel(x, y)) - onWhite(svg.pixel(x, y))) > shades ? 1 : 0;
        return unlike;
    }
#endif

    static GameRecord annotatedGame() {
        GameRecord game{.tags = {{"White", "<b>White</b>"}, {"Black", "%1 & Black"}, {"Event", "?"}},
                        .tree = GameTree(test::line({}, "cd4 ba5 dc5")),
                        .result = GameResult::Draw};
        const std::vector<NodeId> main = game.tree.pathTo(game.tree.endOfLine());
        game.tree.setNotes(main[0], {.comment = "<img src=x> &amp;", .mark = Mark::Good, .glyphs = {10}});
        game.tree.play(NodeId::Root, test::line({}, "cd4 dc5 bc3").moves());
        game.tree.play(NodeId::Root, test::line({}, "cd4 dc5 gh4").moves());
        return game;
    }

    static std::vector<SheetExercise> exercises(int count) {
        return {static_cast<std::size_t>(count), {test::line("B:Wc3,g3:Bd6,Kh8", "h8:b2 gh4"), "<i>Win</i>"}};
    }

    static void saveTo(const QWidget& window, const QString& path) {
        auto* files = window.findChild<QFileDialog*>();
        QVERIFY(files);
        files->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(files)->accept();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void init() {
        test::OpenWindow::forgetUserFiles();
    }

    void aGameIsSetInReadingOrderAndItsTextStaysText() {
        QCOMPARE(wordsOn(gamePages(annotatedGame(), {}), 0),
                 "<b>White</b> — %1 & Black 1. c3-d4! = <img src=x> &amp; 1… b6-a5 "
                 "1… d6-c5 2. b2-c3 (2. g3-h4) 2. d4-c5 ½–½ After 2. d4-c5");
    }

    void aDiagramDoesNotPartACommentFromItsVariation() {
        const GameRecord game = *parseGame("1. cd4 ba5 {[%csl Ga5] Better is} (1... dc5) 2. gh4 *");
        QCOMPARE(wordsOn(gamePages(game, {}), 0),
                 "Analysis 1. c3-d4 b6-a5 Better is 1… d6-c5 After 1… b6-a5 2. g3-h4 After 2. g3-h4");
    }

    void notesVariationsAndDiagramsCanBeLeftOut() {
        QCOMPARE(wordsOn(gamePages(annotatedGame(), {false, false, DiagramChoice::None, Notation::Short}), 0),
                 "<b>White</b> — %1 & Black 1. cd4! = ba5 2. dc5 ½–½");
    }

    void diagramsStandAtKeyPositions() {
        Random random(3);
        GameTree tree(test::randomGame(random, 30));
        const std::vector<NodeId> moves = tree.pathTo(tree.endOfLine());
        tree.toggleDrawing(moves[2], {test::square("a1"), test::square("h8")});
        tree.setMark(moves[12], Mark::Blunder);
        tree.setMark(moves[13], Mark::Brilliant);
        QCOMPARE(diagramNodes(tree, DiagramChoice::KeyPositions), (std::set{moves[2], moves[11], moves[29]}));
        QCOMPARE(diagramNodes(tree, DiagramChoice::EveryFiveMoves),
                 (std::set{moves[2], moves[11], moves[21], moves[29]}));
        QVERIFY(diagramNodes(GameTree(exercises(1).front().solution), DiagramChoice::KeyPositions)
                    .contains(NodeId::Root));
    }

    void aLongCommentRunsOnAndLosesNothing() {
        GameRecord game;
        game.tree.setComment(NodeId::Root,
                             QString("дамка ").repeated(1200).toStdString() + std::string(300, 'Q'));
        const Printout printout = gamePages(game, {});
        QVERIFY(printout.pages.size() > 1);
        QString words;
        for (int page = 0; page < std::ssize(printout.pages); ++page)
            words += wordsOn(printout, page);
        QCOMPARE(words.count("д"), 1200);
        QCOMPARE(words.count('Q'), 300);
    }

    void aWorksheetKeepsItsAnswersApart() {
        const Printout six = worksheetPages("Sheet", exercises(13), {});
        QCOMPARE(six.pages.size(), 4U);
        QCOMPARE(wordsOn(six, 2), "Sheet Name 13. <i>Win</i> Sheet 3");
        QVERIFY(wordsOn(six, 3).startsWith("Answers Sheet No. 1: 1… h8:b2 2. g3-h4 No. 2:"));
        QVERIFY(imageOf(six, 0).allGray());

        const Printout twelve =
            worksheetPages("Sheet", exercises(12), {SheetGrid::Twelve, SheetParts::Exercises});
        QCOMPARE(twelve.pages.size(), 1U);
        QCOMPARE(wordsOn(twelve, 0).count("Win"), 12);
        QVERIFY(wordsOn(worksheetPages({}, exercises(1), {.parts = SheetParts::Answers}), 0)
                    .startsWith("Answers"));
    }

    void anExerciseNeedsNeitherATaskNorAnAnswer() {
        const Printout sheet =
            worksheetPages({}, {{Line(), {}}, {Line(), QString("long ").repeated(99)}}, {});
        QVERIFY(wordsOn(sheet, 0).contains("1. White to move") && wordsOn(sheet, 0).contains("…"));
        QCOMPARE(wordsOn(sheet, 1), "Answers No. 1: — No. 2: — 2");
    }

#ifdef QT_SVG_LIB
    void theSvgShowsWhatThePngShows() {
        for (const std::optional<BoardTheme> theme : {std::optional(BoardTheme::Slate), {}}) {
            const BoardPicture picture{{test::position("W:Wa1,Kc3:Bb6,Kh8")}, true, true, theme};
            const QImage png = QImage::fromData(picture.png(), "PNG");
            QCOMPARE(png.text("Description"), "W:Wa1,Kc3:Bb6,Kh8");
            const int unlike = unlikePixels(png, picture.svg(), 10, 40);
            QVERIFY2(unlike < 40, QByteArray::number(unlike));
        }
    }

    void theSvgIsCopiedAndSaved() {
        test::OpenWindow program;
        program.choose("copy-svg");
        QVERIFY(QGuiApplication::clipboard()->mimeData()->data("image/svg+xml").contains("W:Wa1,c1"));
        program.choose("save-svg");
        saveTo(program.window, homeFolder() + "/доска");
        QTRY_VERIFY(QSvgRenderer(homeFolder() + "/доска.svg").isValid());
    }

    /// Fails until resources/icons/render.sh has been run on a new or changed drawing.
    void theIconsAreRenderedFromTheirDrawings() {
        const QFileInfoList drawings = QDir(SHASHKI_SOURCES "/resources/icons").entryInfoList({"*.svg"});
        QVERIFY(!drawings.empty());
        for (const QFileInfo& drawing : drawings) {
            const QImage png(":/icons/" + drawing.baseName() + ".png");
            QVERIFY2(!png.isNull(), qPrintable(drawing.fileName()));
            // Two renderers shade the pixels on an edge differently.
            const int unlike = unlikePixels(png, test::bytesOf(drawing.filePath()), 1, 128);
            QVERIFY2(unlike < 40, qPrintable(drawing.fileName() + ' ' + QString::number(unlike)));
        }
    }
#endif

    void theBoardOfThePlaceShownIsCopiedAndSaved() {
        test::OpenWindow program;
        auto& analysis = program.window.places().analysis;
        program.window.showPlace(analysis);
        analysis.paste("W:Wa1:BKh6");
        program.choose("copy-png");
        QCOMPARE(QGuiApplication::clipboard()->image().text("Description"), "W:Wa1:BKh6");
        program.window.showPlace(program.play);
        program.choose("copy-png");
        QVERIFY(QGuiApplication::clipboard()->image().text("Description").startsWith("W:Wa1,c1"));

        program.choose("plain-picture");
        program.choose("save-png");
        saveTo(program.window, homeFolder() + "/доска");
        QTRY_VERIFY(QFile::exists(homeFolder() + "/доска.png"));
        QVERIFY(QImage(homeFolder() + "/доска.png").allGray());
        program.choose("save-png");
        saveTo(program.window, homeFolder() + "/absent/file");
        QTRY_VERIFY(program.says("cannot be written"));
    }

    void theGameOfPlayIsSavedAsPdf() {
        test::OpenWindow program;
        program.startTwoPeople({});
        test::click(program.board, "c3 d4");
        test::OpenWindow::press(Qt::Key_P, Qt::ControlModifier);
        const QPointer dialog = program.window.findChild<PrintoutDialog*>();
        QVERIFY(dialog && wordsOn(dialog->printout(), 0).contains("1. c3-d4"));
        program.clickButton("&Save as PDF…");
        saveTo(program.window, homeFolder() + "/absent/file");
        QTRY_VERIFY(program.says("cannot be written"));
        QVERIFY(dialog);

        program.clickButton("&Save as PDF…");
        saveTo(program.window, homeFolder() + "/партия");
        QTRY_VERIFY(!dialog || !dialog->isVisible());
        QFile pdf(homeFolder() + "/партия.pdf");
        QVERIFY(pdf.open(QIODevice::ReadOnly));
        const QByteArray bytes = pdf.readAll();
        QVERIFY(bytes.startsWith("%PDF") && bytes.trimmed().endsWith("%%EOF"));
    }

    void theWorksheetFollowsItsDialog() {
        QWidget parent;
        offerWorksheet(&parent, "Sheet", {});
        QVERIFY(parent.children().isEmpty());
        offerWorksheet(&parent, "Sheet", exercises(12));
        const auto* dialog = parent.findChild<PrintoutDialog*>();
        QCOMPARE(dialog->printout().pages.size(), 3U);
        dialog->findChild<QComboBox*>("grid")->setCurrentText("12");
        QCOMPARE(dialog->printout().pages.size(), 2U);
        const QWidget* next = dialog->findChild<QComboBox*>("parts")->nextInFocusChain();
        while (!next->inherits("QPushButton") && next != dialog)
            next = next->nextInFocusChain();
        QCOMPARE(next->objectName(), "to-printer");
    }
};

SHASHKI_TEST(SharingTest);
#include "sharing_test.moc"
