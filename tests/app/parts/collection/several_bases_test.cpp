#include "coach/review_notes.h"
#include "editor/structure_dialog.h"
#include "files_bench.h"
#include "support/board_hands.h"
#include "support/test_registry.h"
#include "support/whole_files.h"
#include "support/written_moves.h"

#include <QSignalSpy>

using namespace shashki;

class SeveralBasesTest : public QObject {
    Q_OBJECT

    void showBase(int index) const { bench_->find<TabRow>()->bar().setCurrentIndex(index); }

    void copyTo(const QString& name) const {
        auto* targets = bench_->find<QMenu>("copy-games");
        emit targets->aboutToShow();
        for (QAction* target : targets->actions())
            if (target->text() == name)
                target->trigger();
    }

    int reviewedGames() const {
        int reviewed = 0;
        for (int row = 0; row < test::gamesIn(other_)->size(); ++row)
            reviewed += storedReview(test::recordIn(other_, row).tree).moves.empty() ? 0 : 1;
        return reviewed;
    }

    std::unique_ptr<test::FilesBench> bench_;
    QString other_;

private slots:
    void init() {
        QFile::remove(settingsPath());
        bench_ = std::make_unique<test::FilesBench>();
        QVERIFY(bench_->openSample());
        other_ = bench_->folder.filePath("other.pdn");
        test::writeFile(other_,
                        "[White \"ЯШИН\"][Black \"Белов\"][Date \"1983\"] 1. cd4 {центр} dc5 2. bc3 1-0\n"
                        "[White \"Орлов\"] 1. cd4 {так надёжнее} fg5 2. gh4 1-1\n");
        bench_->files.openFile(other_);
        QTRY_COMPARE(bench_->listed(), "12");
    }
    void cleanup() { bench_.reset(); }

    void areSearchedApartOrTogether() {
        bench_->find<QLineEdit>("player")->setText("яшин");
        QTRY_COMPARE(bench_->listed(), "1");
        showBase(2);
        QTRY_COMPARE(bench_->listed(), "121");
        QCOMPARE(bench_->list().model()->index(2, static_cast<int>(GameOrder::Base)).data(), "other.pdn");
        emit bench_->find<TabRow>()->closeWanted(1);
        QTRY_COMPARE(bench_->listed(), "12");
        QCOMPARE(bench_->files.finder().shownPath(), bench_->path);
    }

    void aStructureIsFoundForEitherColour() {
        showBase(2);
        bench_->trigger("structure");
        test::click(*bench_->dialog()->findChild<BoardWidget*>(), "h4");
        bench_->answer("either-colour");
        bench_->dialog()->accept();
        QTRY_COMPARE(bench_->listed(), "22");
        QCOMPARE(bench_->find<QLabel>("structure-text")->text(), "White: h4 · For either colour");
        bench_->openRow(1);
        QCOMPARE(bench_->white(), "Орлов");
        QCOMPARE(bench_->document.tree().ply(bench_->document.current()), 3);
    }

    void copyingSkipsDoublesButNotTheirNotes() {
        copyTo("club.pdn");
        QTRY_COMPARE(bench_->latestNotice(), "Copied 2 games to “club.pdn”.");
        showBase(0);
        QTRY_COMPARE(bench_->listed(), "123456");
        copyTo("other.pdn");
        QTRY_COMPARE(bench_->latestNotice(), "Copied 3 games to “other.pdn”. Skipped 3 doubles.");
        QCOMPARE(test::whitePlayersIn(other_), "ЯШИН Орлов Белов Жуков Абаев");
    }

    void gamesMergeIntoOneTreeWithTheirComments() {
        bench_->trigger("merge-games");
        QTRY_COMPARE(bench_->tabs.count(), 2);
        QCOMPARE(bench_->document.tree().notes(*bench_->document.tree().next(NodeId::Root)).comment,
                 "центр\n\nтак надёжнее");
        const QString written =
            QString::fromStdString(test::writtenMoves(bench_->document.tree())).simplified();
        QVERIFY2(
            written.endsWith("d6-c5 (1... f6-g5 2. g3-h4 {Орлов, ½–½}) 2. b2-c3 {ЯШИН – Белов, 1983, 1–0}"),
            qPrintable(written));
        QVERIFY(bench_->document.isModified());
    }

    void aBaseIsReviewedInTheBackground() {
        bench_->openRow(1);
        BatchReview& batch = bench_->files.panel().batch();
        connect(&batch, &BatchReview::changed, &batch, [&batch, once = true]() mutable {
            if (batch.done() == 1 && std::exchange(once, false))
                batch.stop();
        });
        bench_->list().clearSelection();
        bench_->trigger("review-games");
        bench_->answer("quick");
        QTRY_VERIFY_WITH_TIMEOUT(!batch.isRunning(), 120'000);
        QTRY_COMPARE(reviewedGames(), 1);

        bench_->trigger("resume-reviews");
        QTRY_VERIFY_WITH_TIMEOUT(
            bench_->latestNotice().startsWith("The review of 2 games is finished. Mean accuracy: "), 120'000);
        QCOMPARE(reviewedGames(), 2);
        const Review review = storedReview(test::recordIn(other_, 1).tree);
        const auto cell = [&](GameOrder column) {
            return bench_->list().model()->index(1, static_cast<int>(column)).data().toString();
        };
        QTRY_VERIFY(cell(GameOrder::Accuracy)
                        .startsWith(QString::number(qRound(review.accuracy(Side::White))) + " : "));
        QCOMPARE(cell(GameOrder::Errors),
                 QString("%1 : %2").arg(review.errors(Side::White)).arg(review.errors(Side::Black)));
        QVERIFY(!bench_->list().isColumnHidden(static_cast<int>(GameOrder::Errors)));
        QCOMPARE(storedReview(bench_->document.tree()).moves.size(), 3U);
        bench_->setWhite("Правка");
        bench_->trigger("save");
        QTRY_COMPARE(test::whitePlayersIn(other_), "ЯШИН Правка");
    }

    void aThousandReviewsTakeAFewWrites() {
        test::writeFile(other_, QByteArray("[White \"A\"] 1. cd4 *\n").repeated(1000));
        bench_->files.openFile(other_);
        QTRY_COMPARE(bench_->list().games().size(), 1000);
        const QSignalSpy writes(&bench_->context.library, &Library::gamesChanged);
        BatchReview& batch = bench_->files.panel().batch();
        batch.start(bench_->list().games(), {.depth = 1});
        QTRY_COMPARE_WITH_TIMEOUT(batch.total(), 0, 200'000);
        QVERIFY(writes.size() <= 4);
        QCOMPARE(test::bytesOf(other_).count("[%review "), 1000);
    }

    void closingTheProgramKeepsTheFinishedReviews() {
        BatchReview& batch = bench_->files.panel().batch();
        int reviewedAtTheEnd = -1;
        connect(&batch, &BatchReview::changed, &batch, [&] {
            if (batch.done() == 1 && std::exchange(reviewedAtTheEnd, 0) < 0) {
                bench_->context.storage.flush();
                reviewedAtTheEnd = reviewedGames();
                batch.disconnect(&batch);
            }
        });
        batch.start(bench_->list().games(), {.depth = 1});
        QTRY_VERIFY(reviewedAtTheEnd >= 0);
        QCOMPARE(reviewedAtTheEnd, 1);
    }

    void reviewsThatCannotBeWrittenWaitForTheNextAttempt() {
        BatchReview& batch = bench_->files.panel().batch();
        QVERIFY(QDir().mkdir(other_ + ".lock"));
        batch.start(bench_->list().games(), {.depth = 1});
        QTRY_VERIFY(bench_->latestNotice().startsWith("The review of the games has stopped."));
        QVERIFY(QDir().rmdir(other_ + ".lock"));
        bench_->trigger("resume-reviews");
        QTRY_COMPARE(batch.total(), 0);
        QCOMPARE(reviewedGames(), 2);
    }

    void aClosedBaseIsLetGo() {
        const std::weak_ptr<const GameTable> games = bench_->context.library.gamesOf(other_);
        bench_->context.library.close(other_);
        QTRY_VERIFY(games.expired());
    }

    void deletingAGameThatIsGoneSaysSo() {
        bench_->clickRow(0);
        bench_->trigger("delete-games");
        test::writeFile(other_, test::bytesOf(other_).split('\n')[1]);
        bench_->answer("delete");
        QTRY_COMPARE(bench_->latestNotice(),
                     "1 game could not be found in “other.pdn”, which has been changed elsewhere.");
    }

    void aGameDeletedDuringItsReviewStaysDeleted() {
        bench_->clickRow(0);
        bench_->trigger("review-games");
        bench_->answer("quick");
        bench_->trigger("stop-reviews");
        bench_->trigger("delete-games");
        bench_->answer("delete");
        QTRY_COMPARE(bench_->listed(), "1");
        bench_->trigger("resume-reviews");
        QTRY_COMPARE_WITH_TIMEOUT(bench_->files.panel().batch().total(), 0, 120'000);
        QCOMPARE(test::whitePlayersIn(other_), "Орлов");
    }
};

SHASHKI_TEST(SeveralBasesTest);
#include "several_bases_test.moc"
