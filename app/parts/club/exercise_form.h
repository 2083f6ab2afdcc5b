#pragma once

#include "background/engine_worker.h"
#include "editor/position_editor.h"
#include "exercises/solution_check.h"
#include "place/line_cursor.h"
#include "place/stage.h"
#include "place/verdict_sign.h"
#include "widgets/commands.h"

#include <QStackedWidget>

namespace shashki {

/// The column in which one exercise is written: its position, then its solution on the board, and its words.
/// It checks the solution after each change.
class ExerciseForm : public QStackedWidget {
    Q_OBJECT

public:
    /// `buttons` stand at the foot of the second page.
    ExerciseForm(const AppContext& context, Stage& stage, QWidget* buttons);

    /// Begins with an empty board.
    void beginNew();
    void edit(const Exercise& exercise);

    Exercise exercise() const { return exerciseWith(solution()); }
    const QString& givenId() const { return given_.id; }
    /// Whether it has work in it that differs from what edit() was given.
    bool isChanged() const;
    bool takesMoves() const { return currentWidget() != editor_; }
    /// Nothing while the check runs, or there is no solution.
    const std::optional<SolutionCheck>& check() const { return check_; }

signals:
    void changed();

private:
    QWidget* makeSolutionPage(QWidget* buttons);
    void setUp(const Position& position);
    const Line& solution() const { return cursor_.line(); }
    Exercise exerciseWith(const Line& line) const;
    void showSolution();
    void startCheck();
    void showCheck();

    const Settings& settings_;
    Stage& stage_;
    CommandList commands_{this};
    Exercise given_;
    LineCursor cursor_;
    std::optional<SolutionCheck> check_;
    PositionEditor* editor_;
    QLabel* moves_;
    QLineEdit* title_;
    QLineEdit* note_;
    SegmentedChoice* side_;
    SegmentedChoice* goal_;
    VerdictSign* sign_;
    QLabel* verdict_;
    EngineWorker checker_;
};

} // namespace shashki
