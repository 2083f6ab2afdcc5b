#include "analysis/analysis_place.h"
#include "open_window.h"
#include "support/test_registry.h"

#include <QDropEvent>
#include <QMimeData>

using namespace shashki;

class FileLinksTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        test::OpenWindow::forgetUserFiles();
        QFile::remove(myGamesPath());
    }

    void aDroppedFileOpensInAnalysis() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("партия.pdn"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("[White \"Dropped\"] 1. cd4 *") > 0 &&
                file.flush());
        test::OpenWindow program;
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(file.fileName())});
        QDragEnterEvent enter({}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&program.window, &enter);
        QCoreApplication::sendEvent(&program.window, &drop);
        auto* analysis = program.window.place<AnalysisPlace>();
        QCOMPARE(&program.window.currentPlace(), analysis);
        QTRY_COMPARE(analysis->document().record().tags.value("White"), "Dropped");
    }

    void aFinishedGameGoesIntoMyGamesOnce() {
        {
            test::OpenWindow program;
            program.startTwoPeople("W:Wc3:Bd4");
            test::click(program.board, "c3 e5");
            program.controller.takeBack();
            program.controller.redo();
            QVERIFY(program.controller.game().ending);
        }
        const Collection kept = *Collection::load(myGamesPath());
        QCOMPARE(kept.games().size(), 1U);
        QCOMPARE(kept.games().front()->result, GameResult::WhiteWins);
    }
};

SHASHKI_TEST(FileLinksTest);
#include "file_links_test.moc"
