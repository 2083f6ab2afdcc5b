#pragma once

#include "analysis/analysis_place.h"
#include "app/shell/open_window.h"
#include "training/training_place.h"

#include <QFileDialog>

namespace shashki::test {

/// The program with Train on the screen, and replies that come without a pause.
struct OpenTraining : OpenWindow {
    using State = ExerciseSession::State;
    static constexpr int patience = 60'000;

    /// A two-for-one shot.
    static Exercise shot() {
        return exerciseOf(Puzzle{"shot",
                                 line("W:Wa3,e3,f2,d4:Bb6,d6,g7,h8", "d4-c5 d6:b4 a3:c5:a7"),
                                 2,
                                 {PuzzleTheme::Breakthrough}});
    }

    OpenTraining() {
        session.setPause({});
        session.setEffort({.moveTime = std::chrono::minutes(1), .depth = 6});
        press(Qt::Key_1, Qt::ControlModifier);
        clickButton("Train");
    }

    /// Its reviews go by depth, and so are the same on any machine.
    AnalysisPlace& showAnalysis() {
        places.analysis.review().setOptions({.moveTime = std::chrono::minutes(1), .depth = 6});
        window.showPlace(places.analysis);
        return places.analysis;
    }

    void waitForBooks() const { QTRY_VERIFY_WITH_TIMEOUT(context.shelf.isReady(), patience); }

    /// Until the program has nothing more to play.
    void settle() const {
        QTRY_VERIFY_WITH_TIMEOUT(session.state() != State::Checking && session.state() != State::Waiting,
                                 patience);
    }

    /// By mouse.
    void enter(Move move) const {
        clickMove(view, move);
        settle();
    }
    void enter(const QString& text) const { enter(move(view.position(), text)); }

    void playSolution() const {
        settle();
        while (const std::optional<Move> next = solutionMove(session.exercise(), session.line())) {
            if (session.isOver())
                break;
            QVERIFY(view.isInteractive());
            enter(*next);
        }
    }

    /// The list on the screen.
    QListWidget& list() const {
        if (trainer.showsCoachPage())
            return *place.panel().findChild<QListWidget*>("sets");
        return *place.panel().findChild<QListWidget*>(
            trainer.page() == TrainingController::Page::Overview ? "courses" : "exercises");
    }
    QListWidgetItem* row(const QString& text) const {
        return list().findItems(text, Qt::MatchContains).value(0);
    }
    void clickRow(const QString& text) const {
        QTRY_VERIFY_WITH_TIMEOUT(row(text), patience);
        list().scrollToItem(row(text));
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, list().visualItemRect(row(text)).center());
    }

    /// Goes to the coach's page, with `path` among his sets and chosen.
    void coach(const QString& path) const {
        trainer.open(Course::Coach);
        trainer.library().coach().add(path);
        QTRY_VERIFY_WITH_TIMEOUT(
            trainer.library().coach().chosen() && trainer.library().coach().chosen()->path == path, patience);
    }

    /// Answers the dialog that asks for a name.
    static void giveName(const QString& name) {
        QApplication::activeModalWidget()->findChild<QLineEdit*>("name")->setText(name);
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
    }

    /// Answers the file dialog that is open.
    void pickFile(const QString& path) {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        QVERIFY(dialog);
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
        activate();
    }

    TrainingPlace& place = window.places().training;
    TrainingController& trainer = place.controller();
    ExerciseSession& session = trainer.session();
    BoardWidget& view = place.stage().board();
};

} // namespace shashki::test
